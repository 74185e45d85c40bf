# The cot thief: begun at Wellhead, finished at Hush.

vars:
  cots: {start: open, options: [open, hunting, arrested, covered, partners]}
  cots_sleeper: {start: sold, options: [sold, mended, dead]}
  cots_knows_valve: false

conditions:
  cots_fee: if(ruling == 'claimed', 5200, if(ruling == 'master', 4600, 4200))

decks:
  work_candlemas:
    cards:
      cots:
        label: Sister Pemberly wants to know who sold a Sleeper to Long Noon (you get {money(cots_fee)}, a day here and then a short jump)
        if: sent_to_candlemas
        once: true
        weight: 3
        goto: cots_gallery
  business_hush:
    cards:
      cots_find_her: {label: Find Sister's night nurse, if: cots == 'hunting', goto: cots_cellar}

journal:
  cots_promise:
    kind: promise
    if: cots != 'open'
    text: Follow Efua Danso, the night nurse, to Hush, and tell Sister Pemberly who has been selling Sleepers.
    kept: cots == 'arrested'
    broken: cots == 'covered' or cots == 'partners'

scenes:
  cots_gallery:
    title: The Cot Thief
    text:
      - |
        You give Sister Pemberly the number from the cot at Long Noon. She is a small woman in oilskins, and she does not need
        to look it up. "That one stopped. I read the service."

        She takes you up to Wellhead, where the dead lie in a gallery in the ice. The roof has melted off it. A hundred
        shrouds are lying in the sun in a foot of water, and she wades along them with her scissors. The one that she opens is full
        of stones. By noon you have found five more.
      - if: ruling == 'master'
        text: Berit Oduya has rowed over from the *Marguerite*. "Those are my passengers," she says. "I'll pay, and I want whoever it is in front of me."
      - if: ruling == 'claimed'
        text: '"Your stock is short," Sister says. "Your bank has put up a reward. I should like them back because they are people, but either will do."'
      - if: ruling == 'signed'
        text: '"GANYMEDE woke all the rest, and thinks these are dead," Sister says. "I have the roof fund. I want to know before the company does."'
      - if: ruling == 'wreck'
        text: '"If the court hears that the cargo is short, it will be the end of Berit''s appeal," Sister says. "I have the roof fund. Be quiet about it."'
      - if: ruling == 'none'
        text: '"I can afford to wake one a month," she says. "The rest I only have to keep. I have the roof fund, and you can have it all."'
    set: {cots: hunting}
    add: {days: -1}
    steps:
      - choices:
          cots_books:
            label: Go through the hospital's books
            text: |
              All six died on nights when Sister was away begging. Within a month of each, *A Well-Wisher* gave Cr12,000, which is
              the price of one waking. Sister has ticked every gift in her own hand. "I wrote and thanked the bank," she
              says. "I can add. I took care not to."
          cots_empty:
            label: Take apart one of the cots that really did stop
            test:
              skill: [engineering, mechanical, research]
              situation: [repair]
              success:
                text: "{actor} finds a brass valve worn oval. It would have ticked for a year before it stuck. There is a pencil cross on the casing, and a date: somebody heard it, and was right to the week."
                set: {cots_knows_valve: true}
              failure:
                label: You do not learn why they stop
                text: It comes to six hundred pieces, all of them wet. There is a pencil cross on the casing, and a date. Somebody knew to the week when this one would stop.
          cots_cutters:
            label: Tell the ice-cutters what Wilf Garrity told you
            if: garrity == 'stayed'
            text: They look at his mittens on your hands. Then the forewoman fetches a brass valve, worn oval, and a new one that she has filed from a saw. "That's what kills them. We've never dared fit it. Take it to her."
            set: {cots_knows_valve: true}
      - text: |
          One person had the watch on all six nights. Efua Danso has been night nurse for eighteen years, and last week she
          asked for her first holiday. She went to Hush, with a long crate of smoked fish.
    goto: port

  cots_cellar:
    title: Number 303
    text:
      - |
        At Hush you need only ask what has been ticking. She is in a cold store under the landing field, sitting on the
        lid of the crate with
        her shoes off. Inside it, under frost, is a seventh: a woman far gone with child.

        "They tick for a year, and then they stop," says Efua Danso. "Sister wouldn't move them up the list. But a rich man has
        clean power, and a spare pump, and a man to watch it. All six are alive. They get dusted. And each one paid for
        somebody to be woken."

        "This one has a week. The buyer's steward comes at six. He's giving extra, for the baby."
      - You tell her about the warmer in Number 118, and the guests at four o'clock. She feels about on the floor for her shoes. "He had such a kind face," she says. "I did go and look at them all first."
      - if: ruling == 'signed' or ruling == 'wreck'
        text: She has had this one behind the fish market since the day before GANYMEDE counted them.
      - if: crew.ace
        text: '"I was in a nice house," Ace says. "They dusted me, too."'
      - if: crew.edda
        text: '"Six out of six," says Edda. "I have never had a treatment that good."'
    add: {days: -1}
    choices:
      cots_let_sale:
        label: Let the sale go through
        text: The steward has brought white gloves for the porters. He asks whether she can be turned a little to the left. Efua gives him four pages on the pump, and makes him read them back.
        goto: cots_call
      cots_mend:
        label: Open the running cot, and change the valve (the coolant can take a hand off, and she could die)
        test:
          task: Change the valve between two ticks
          skill: [engineering, mechanical, biology]
          situation: [improvised, repair]
          free_edge: cots_knows_valve
          free_edge_label: knowing the valve
          success:
            text: Efua counts, and on the ninth tick {actor} draws the old valve and thumbs in the new. You listen for a long time to nothing at all. The light stays green. "Eighteen years," Efua says. "It was *that* big?"
            set: {cots_sleeper: mended}
            goto: cots_call
          failure: {label: The line bursts, goto: cots_burst}

  cots_burst:
    text: The pipe splits. Coolant comes out in a flat blue fan, and the floor cracks where it lands. The light goes amber. Efua is running for a clamp, and it is a minute there and back.
    choices:
      cots_grip:
        label: "Have {actor} close a hand round the pipe (it can maim)"
        text: It does not hurt until Efua has the clamp on, and begins unbending the fingers. The light is green. The cot will need a rich man's pump more than ever, and at six the steward takes it away.
        hazard: {damage: 4D, ap: 8}
      cots_stand_back:
        label: "Stand clear (she will die)"
        text: |
          The frost slides off the glass. For a little while after the woman's trace goes flat there is another under
          it, smaller and faster.

          Efua puts the clamp on anyway. Then she asks for warm water and a cloth.
        set: {cots_sleeper: dead}
    goto: cots_call

  cots_call:
    text:
      - |
        She walks with you to the relay, and gives you a page from her prayer book with the buyers on it. Two are directors of Umbral.
        "Somebody has to know where they are," she says, and sits down on the bench outside to wait.

        The line to Wellhead is very clear. "Well?" says Sister.
    steps:
      - choices:
          cots_name_her:
            label: Give her the name (you get {money(cots_fee)}, and Efua will go to prison)
            text: '"Yes," Sister says. "She always warmed the bedpans." There is a long hiss of distance. "I shall have to tell the Receiver. Ask her whether she has a thick coat."'
            credits: cots_fee
            set: {cots: arrested}
          cots_cover:
            label: Say that it was a dealer, who has got away (you get {money(cots_fee / 2)})
            text: '"How unlucky," Sister says. "If you should run across my night nurse, tell her that her holiday is over, and that in future I wish to be told when anything ticks."'
            credits: cots_fee / 2
            set: {cots: covered}
          cots_cut:
            label: Say that it was a dealer, and charge Efua for saying so (you get {money(cots_fee / 2 + 3200)})
            if: cots_sleeper == 'sold'
            text: Efua counts it out of the steward's envelope. "That's a quarter of somebody," she says. "I'll let you know who."
            credits: cots_fee / 2 + 3200
            set: {cots: partners}
      - text:
          - if: cots_sleeper == 'mended'
            text: You tell Sister about the valve, and hear her sit down. There will always be a bed for you at Wellhead, she says, and would you describe it again.
          - That leaves the page, and the two directors.
        set: {welcome_candlemas: welcome_candlemas or cots_sleeper == 'mended'}
        choices:
          cots_squeeze:
            label: "Let them know that you have it, and that Hush is feeling the cold (Umbral will ease off, and resent it)"
            text: There is no reply. Two hours later, all down the gallery, the pipes begin to knock.
            tick: {umbral: -1}
            add: {with_umbral: -1}
          cots_oblige:
            label: "Cut their names off it, and send them the strip (you get Cr500, and Umbral's thanks)"
            text: A secretary thanks you warmly. Sister gets the rest of the page, and will never find those two.
            add: {with_umbral: 1}
            credits: 500
          cots_send_page:
            label: Send it to Sister as it is
            text: She reads it back to you, and tells you what each Sleeper is called.
    goto: job_done
