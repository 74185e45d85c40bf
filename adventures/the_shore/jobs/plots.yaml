# Traffic control: two deductions from one table, and the Lantern's lead.

vars:
  plots: {start: open, options: [open, sworn, six, doubted, sold]}
  plots_confessed: false

decks:
  work_lantern:
    cards:
      plots: {label: "The traffic controller wants a second opinion on some old radar plots (up to Cr3,000, 1 day)", once: true, weight: 2, goto: plots_tower}

journal:
  plots_heading:
    kind: evidence
    name: Heading 110
    if: lead_lantern
    text: "{plots_confessed: Seven|Six} of the lost ships left the Lantern for different ports, years apart, and each turned onto heading 110 before it jumped. There is no star on that heading."
  plots_lovibond:
    kind: person
    name: Mr Lovibond
    if: plots != 'open'
    text: "The Lantern's traffic controller. {plots == 'sold': You sold his plots to GANYMEDE.|He will watch the hull for you, if you ever have work on the sealed decks.}"

scenes:
  plots_tower:
    title: Traffic Control
    add: {days: -1}
    text:
      - if: not lantern_dead
        text: "Mr Lovibond has traced every departure since he was a boy, and sleeps in what is left of the room. {lantern_saved: You are the ship that answered, and he gives you the chair.|Holt wanted the paper for fuel last winter, and he sat on it.}"
      - if: lantern_dead
        text: "Mr Lovibond came back for a lifetime of radar plots, and could not lift them, so he has stayed. He clears GANYMEDE's tugs to land, and they ignore him. {lantern_betrayed: He knows your ship. He has asked everybody else.}"
      - |
        "All in grease pencil. Red, till they stopped making it five years ago, and blue since. Now, a plot stays open
        until the next port says *received*, and I have seven open. The Pilots' Almanac pays for a hazard, but it wants two
        opinions, and it has had mine a good deal. Here are four. I shan't prompt you."
      - verbatim: |
          HEADINGS  Tollgate 040  Hush 170  Candlemas 220
          A turn to the right adds. A turn to the left takes off.

          SHIP         YEARS AGO  PENCIL  FILED FOR  TURNED
          Dorcas           8      red     Hush       60 left
          Windfall         7      blue    Tollgate   no turn
          Fair Copy        3      blue    Tollgate   70 right
          Marigold         2      blue    Candlemas  110 left
    choices:
      plots_work_it:
        label: Work out for yourself where they went (a wrong answer costs a day)
        ask:
          label: On what heading did most of them leave?
          answers:
            plots_right:
              accepts: ["110", "110 degrees", heading 110, one one zero, one one oh, one ten, one hundred and ten, a hundred and ten]
              text: Mr Lovibond takes off his headset, and there is a groove in his hair where it goes. "Thank you," he says. "Would you mind saying it again?"
          otherwise:
            text: '"No," says Mr Lovibond, and gets down the training manual. Late the next day you lay the tracings on top of one another against the lamp, and three lines run together, on 110.'
            add: {days: -1}
      plots_compute:
        label: Take the plots aboard, and run them through the ship
        test:
          skill: [piloting, physics, research]
          task: Reconstruct the departures
          success:
            text: "{actor} flies each departure with the engines off. Three times, from three different starts, the nose comes round and settles on 110."
          failure:
            label: It takes another day
            text: The ship refuses the answer as a typing error, and it takes {actor} a day to see that she has been getting it right. Three of them left on 110.
            add: {days: -1}
    goto: plots_telescope

  plots_telescope:
    text:
      - |
        He has three more in a drawer, and they went the same way. He winds the telescope round to 110 and stands aside. You wait for
        your eye to adjust. There are stars at the edge of the field, and in the middle there is the inside of the telescope.

        "Nothing for ninety light years. I challenged them, of course. They said, *Thank you, Control, we see it*."
      - if: crew.ace
        text: '"That''s no drift," says Ace. "That''s a lovely turn. Somebody was pleased to be making it."'
      - if: crew.tull
        text: Tull starts to give the odds against coincidence, and asks if there is a wider piece of paper.
      - He has the form ready, and is holding the pen out rather soon. "You swear that they're all as drawn on the day. If there's nothing else?"
    choices:
      plots_query_dorcas: {label: "Tell him that the Dorcas's plot is a fake", goto: plots_offended}
      plots_query_wind: {label: "Tell him that the Windfall's plot is a fake", goto: plots_confession}
      plots_query_copy: {label: "Tell him that the Fair Copy's plot is a fake", goto: plots_offended}
      plots_query_marigold: {label: "Tell him that the Marigold's plot is a fake", goto: plots_offended}
      plots_nothing_else: {label: Say that there is nothing else, goto: plots_buyer}

  plots_offended:
    text: He fetches the day's log, and the receipt for the pencil. He seems more relieved than insulted, and puts the pen back in your hand.
    goto: plots_buyer

  plots_confession:
    set: {plots_confessed: true}
    text:
      - |
        "The blue," he says. "Yes. I did it three years after, when I saw what it was part of."

        The red one is inside his cushion. It turns onto 110 like the others.

        "She's the only one that asked. *Control, is there anything out this way? Control?* Three times, it's on the
        wire. I was downstairs being given a clock. If I'd said *no, there's nothing*, she would have come back on
        course, she had that sort of voice. She had her two boys with her."
      - if: crew.bram
        text: '"Left his post," says Bram. He looks round for the clock, and finds it facing the wall.'
      - if: crew.edda
        text: '"You can''t know that she would have turned," Edda says. "No," he says. "I have tried that."'
    goto: plots_buyer

  plots_buyer:
    text:
      - "You take the roll down to the post. {lantern_dead: GANYMEDE's site agent|A GANYMEDE tug master} falls in beside you on the stairs. Lost ships are salvage, and the company would like to be the only one who knows where to look. It would want the originals, and your notes. A bare heading is no use to anyone without the decimals."
      - if: crew.pepper
        text: '"Seven hulls," says Pepper. "Call it nine thousand tonnes. He''s robbing us, but so''s the Almanac."'
    add: {jobs_done: 1}
    steps:
      - choices:
          plots_send_seven:
            label: Send the Almanac all seven, with the red one (Cr3,000, and he will be struck off)
            if: plots_confessed
            text: The Almanac puts out a warning to all ships, and GANYMEDE loses its head start. A second message follows, for Mr Lovibond. He reads it, and finishes bringing in an ore boat. "Lantern Control, closing," he says. "Mind how you go."
            credits: 3000
            tick: {ganymede: -1}
            set: {plots: sworn}
          plots_send_six:
            label: Send six, and give him back the seventh (Cr2,200)
            if: plots_confessed
            text: The Almanac pays less for a set with a gap in it. He puts the *Windfall* back in the cushion, and sits down on it. "That's kind," he says. "I had rather hoped you wouldn't be."
            credits: 2200
            set: {plots: six}
          plots_send_as_drawn:
            label: Swear to them as they are, and send them to the Almanac
            if: not plots_confessed
            test:
              skill: [bureaucracy, research, communications]
              task: Write a report that will get past the editor
              situation: [officialdom]
              success:
                text: "{actor} leaves out the *Windfall*, since she spoils the pattern. The Almanac pays for six. Mr Lovibond asks which one you dropped, and then has to go and see to something."
                credits: 2200
                set: {plots: six}
              failure:
                label: The Almanac pays only Cr1,300
                text: The editor wires back to ask how a plot seven years old comes to be in blue pencil. She will pay the rate for rumours. Mr Lovibond does not answer his door.
                credits: 1300
                set: {plots: doubted}
          plots_sell:
            label: Sell the roll to GANYMEDE (Cr4,000, and you lose the lead)
            text: He pays on the stairs. All that evening Mr Lovibond can be heard on the traffic channel, asking the mail boat whether she has a parcel aboard.
            credits: 4000
            add: {with_ganymede: 1}
            tick: {ganymede: 1}
            set: {plots: sold}
            note: You sold Mr Lovibond's radar plots to GANYMEDE.
            goto: port
      - text: You have kept a tracing. It goes on the galley wall, with its lines all running off the same edge.
        set: {lead_lantern: true}
        add: {leads: 1}
        note: The lost ships that left the Lantern turned onto heading 110, where there is no star.
    goto: port
