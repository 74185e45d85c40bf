# Met on the dock at the Lantern.

decks:
  quays:
    cards:
      goat:
        if: port == 'lantern'
        once: true
        text:
          - |
            An inspector from Umbral has a goat on a string. {lantern_dead: The ring is scrap, but nobody has cancelled his round.}

            "Ninety watts," he says. "Day and night. It's been going from bed to bed all winter, and that is an unlicensed
            heater. I only need an owner for the form, and then I can go home. I have asked at every door, and they
            say, *what goat?*"

            Behind him an old woman is shaking her head at you very slowly. She has white hairs all down her nightdress.
          - if: crew.tull
            text: Tull has seen the nightdress, and is hoping very hard to be asked about something else.
        choices:
          goat_own:
            label: Say that it is yours, and pay the licence
            cost: 200
            text: It is entered as ship's equipment. The old woman leads it away, and that night somebody chalks a goat on your hull, where members of the Slate will see it.
            add: {with_slate: 1}
          goat_tell:
            label: Point out the nightdress (Cr400 reward)
            text: He backdates it to the autumn. She pays without a word, and the goat is led past you to the pound.
            credits: 400
            add: {with_umbral: 1}
          goat_argue:
            label: Argue that a thing that lives here and gives off heat is a tenant
            test:
              skill: [bureaucracy, biology, negotiate]
              situation: [officialdom]
              success: {text: "Then it is owed the winter allowance. He pays it with the look of a man who has seen worse, and the goat's friends give you half.", credits: 300}
              failure: {label: He measures you too, text: He agrees that there is no difference. You come to a hundred watts a head., credits: -150}

      lamp_night:
        if: port == 'lantern'
        once: true
        text:
          - A man with no eyebrows is looking at your power coupling. It is Ibbot, the engineer, and it is a year or so since the worst night of the winter.
          - if: lantern_saved
            text: '"We''re turning it all off. For a minute, for the ones who, for the names. Only the clinic can''t go off, so I need a ship to plug it into."'
          - if: lantern_dead
            text: '"The wiring''s still there, in the parts that are. I could light it, once, for a minute. They''d see it from the huts. It only wants a ship to plug into."'
          - if: lantern_strange
            text: '"The little ones have never seen the dark half on. I could do a minute. It only wants a ship to plug into."'
          - He has a jam jar with the collection in it.
        choices:
          lamp_give:
            label: Run the drive for him, and refuse the jar
            cost: {fuel: 1}
            text:
              - if: lantern_saved
                text: The dark goes round the ring like a hand closing. Holt reads the names without a paper. When the lights come back, you have been put in the middle of a family, and are kept there for the night.
              - if: not lantern_saved
                text: Street after empty street comes on, up the curve and over your head. A radio starts playing in somebody's kitchen. "That's ours," says a woman beside you. "I thought I'd left it on." She takes you home, and gives you the bed.
            rest: true
            add: {with_slate: 1}
          lamp_sell:
            label: Run the drive, and take the jar (Cr600)
            cost: {fuel: 1}
            text: You spend the minute below, watching the gauges. People tell you afterwards that it was worth every penny, and some of the pennies are buttons.
            credits: 600
          lamp_decline:
            label: You cannot spare the fuel
            text: '"No. No, it''s a lot, for a minute." He goes on to the next berth, holding the jar against his coat so that it will not rattle.'
