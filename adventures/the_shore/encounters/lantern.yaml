# Met on the dock at the Lantern.

decks:
  quays:
    cards:
      goat:
        if: port == 'lantern'
        once: true
        text:
          - |
            A goat gives off ninety watts, and goes from bed to bed by rota. Last night she went to none of them. She has turned up this morning with her beard stained purple and a feather on her horn, and the dock wants a stranger to say who had her. There is Cr300 in the fines box.

            "I was pickling beetroot until two," says Mrs Ferrar. "With the door bolted, because of her. Smell my hands."

            "I've a feather bed," says Old Lucan, "and I'd not let her near it. I lay there and froze."

            "I was on watch," says the lamp man. "I've a hammock, and no supper but a jar that Mrs Ferrar left on each step at two. Mine's not opened. Lucan's empty is out already."
          - {if: crew.tull, text: 'Tull has it, and is holding his mouth shut with his hand.'}
        choices:
          goat_ferrar:
            label: Name Mrs Ferrar
            text: She loses her turn for a month, and says nothing, with her purple hands folded. That night a bleat is heard from Old Lucan's, and a voice saying *hush, my duchess*.
          goat_lucan:
            label: Name Old Lucan
            text: '"She ate the beetroot, and then she ate the bolster," he says. "It was worth it. I felt my feet." You are given the fines box, and he is given the goat''s washing.'
            credits: 300
          goat_lamp_man:
            label: Name the lamp man
            text: He asks you to show the dock how a goat is got into a hammock. The dock thinks that this is fair, and you are some time about it.

      word_given:
        if: port == 'lantern' and promise_broken
        once: true
        priority: 1
        text: |
          By the dock gate is a wall where people chalk what they are owed. Between a ladle and two blankets it says GOOD INTENT, 1 PROMISE.

          "You gave your word here last winter, and you didn't keep it," says the woman who looks after the chalk. "I go over it when it fades. There's no ill feeling. Only we had to know what to tell the children it was worth."
        choices:
          word_work:
            label: Ask what would rub it out, and do that
            cost: {days: 1}
            text: It is drains. At the end of the day she hands you the wet rag, and you find that it has been gone over so often that it still shows.
            add: {with_slate: 1}
          word_own:
            label: Take the chalk, and write underneath that it is true
            text: She reads it over, and corrects the spelling. People who had been looking at the floor as you passed begin looking at you, which is not altogether better.
          word_pass:
            label: Tell her that it was a hard winter for everyone (the Slate will hear of it)
            text: '"It was," she says, and sharpens the chalk.'
            add: {with_slate: -1}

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
            label: Run the drive, and take the jar (you get Cr600)
            cost: {fuel: 1}
            text: You spend the minute below, watching the gauges. People tell you afterwards that it was worth every penny, and some of the pennies are buttons.
            credits: 600
          lamp_decline:
            label: You cannot spare the fuel
            text: '"No. No, it''s a lot, for a minute." He goes on to the next berth, holding the jar against his coat so that it will not rattle.'
