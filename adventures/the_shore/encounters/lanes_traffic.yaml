# Other people in the lane, who mean no harm.

vars:
  gossamer_stayed: false
  foretold_gave: false

decks:
  lanes:
    cards:
      gossamers:
        once: true
        text: |
          An old man in a skiff is flagging ships down with his scarf. Five have gone past him.

          His name is Anstey. What you took for soot along the side of the lane is alive, he says, and once in nineteen years it opens. It will be tonight. The wake of a drive tears them, so he wonders if you would mind very much switching everything off until tomorrow.

          You ask what they are good for. He is afraid that nobody has found anything.
        choices:
          gossamer_wait:
            label: Switch everything off, and wait
            cost: {days: 1}
            text:
              - |
                The ship ticks and grows cold. About three, a speck by the port splits, and lets down a thread, and the thread shakes itself out into a sail a mile across and too thin to have a colour. Then the starlight gets into it.

                Then they all go. They open through one another, rose and green and a kind of brown gold, up and out for as far as there is, and lean together, and begin to move. One passes over the hull. It sounds like a hand on a sheet.
              - {if: crew.echo, text: "Echo has taken off her goggles. It is the first bright thing that has ever been dim enough."}
              - {if: crew.pepper, text: "Pepper starts to say what they would weigh, and leaves it."}
              - '"Thank you," Mr Anstey whispers, on the comm. "I''ve only ever had myself to go on."'
            rest: true
            set: {gossamer_stayed: true}
          gossamer_pass:
            label: Go on, through the middle of them
            text: He lowers the scarf. For some days there is a film on the forward port, like the skin on milk, with a little green in it when the light is low.

      the_real_thing:
        if: credits < 800 and debt > 0
        once: true
        weight: 4
        text:
          - |
            A white yacht out of Long Noon has smelt your cooking, which is the water that yesterday's beans were in.

            "Are you *destitute*?" says the Honourable Mrs Lascelles. "Oh, do say you are. I've a party of eight, and we've been out a week and seen nothing but people managing." They would like to come aboard for an hour. She will give Cr400, and twice that if it is really affecting.

            Behind her a steward is handing out overshoes.
          - {if: crew.ace, text: "Ace has begun, experimentally, to limp."}
          - {if: crew.bram, text: Bram has gone to put on his medals so that he can refuse to discuss them.}
        choices:
          real_act:
            label: Lay it on (you get Cr800 if they weep)
            test:
              skill: [deceive, charm, psychology]
              situation: [read_people]
              success: {text: "{actor} divides a bean, and puts half by. A judge has to be helped back to the yacht. They pay in full, and buy the saucepan's lid.", credits: 800}
              failure: {text: '"The cough was a mistake," says Mrs Lascelles. "We had a much better one at Hush." She leaves Cr100 and a pamphlet on thrift.', credits: 100}
          real_plain:
            label: Let them see it as it is (you get Cr400)
            text: They open the lockers. One of them finds the sheet where you have worked out the days, and reads it aloud, and the girl at the back says, "But that doesn't come out." She is told not to spoil it.
            credits: 400
          real_refuse:
            label: Tell her what she can do with the overshoes, on the open channel
            text: It takes some time. When you have finished, an ore boat that you had not noticed sounds her horn, and a string of onions comes across on a line.
            add: {with_slate: 1}

      foretold:
        if: cargo != 'none'
        once: true
        weight: 2
        text:
          - |
            Two hundred people in a converted ferry are singing at you. They are the Expectant. Their prophet has told them that the ninth ship to pass will carry the very thing they need, and you are the ninth.

            She comes on the private channel. Her name is Doreen. "I had to say something," she says. "They'd started on the seed corn. What have you got?"

            You tell her.
          - {if: cargo == 'stationery', text: '"Envelopes," says Doreen. "Well, there''s the gum."'}
          - {if: cargo == 'brass' or cargo == 'pipe', text: '"Plumbing," says Doreen. "I suppose we could swap it. Or make trumpets."'}
          - {if: cargo == 'mushrooms' or cargo == 'fish', text: '"*Food?*" says Doreen. There is a silence. "Oh, no. Oh, I don''t like that. I made it *up*."'}
          - {if: cargo == 'wine', text: '"On empty stomachs," says Doreen. "Well, it''s traditional."'}
          - {if: cargo == 'boots', text: '"Boots," says Doreen. "Leather ones? How long would you boil that?"'}
          - They have Cr500 among them, counting the font.
        choices:
          foretold_sell:
            label: Fulfil the prophecy (you get Cr500 for the whole cargo)
            text: It is carried aboard on their heads. They tell every ship they meet, and most of those have chalk on them. Doreen is already being asked what happens next.
            credits: 500
            add: {with_slate: 1}
            set: {cargo: none, foretold_gave: true}
          foretold_count:
            label: Prove to them that you are only the eighth
            test:
              skill: [deceive, research, bureaucracy]
              situation: [rally]
              success: {text: "{actor} establishes that a tug and her tow are one flesh. The singing stops, and starts again, facing the other way. There is a grain barge an hour behind you, and Doreen has gone to lie down."}
              failure: {text: "They divide into Eighthists and Ninthists, and both moor across your bows. It is a day before you can get out without running over a believer.", add: {days: -1}}
          foretold_pass:
            label: Keep your cargo, and go by
            text: They sing until you are quite small. "It was a test," you hear Doreen begin, and then a man's voice, asking her to step out where they can all see her.
