routines:
  the_outfall:
    text: |
      You robbed the toll house with Nib, the thinnest man in Vash, who went in and out by drains. And coming out he
      stuck fast, and the tide was making, and the watch was at the corner, and you had the bag. "It's at my knees," said
      Nib. And then, "It's at my belt." And then, "It's at my chin."
    choices:
      pull:
        label: "Drop the bag, and pull ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: The silver went down the drain, and Nib came out of it, and left his skin behind. Mother Quince gave you no supper, so he gave you half of his. "A pull for a pull," said Nib. "Send to me."
        set: {friend: nib, friend_name: Nib, nib_fate: saved}
        note: Nib owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      run:
        label: Keep the bag, and run (safer, and likelier to rise, but the King will hear of it)
        text: He did not say where it was after that. Mother Quince set out one bowl the fewer, and had you sit by her. And what the water takes, the King keeps.
        set: {wronged: true, witness: Nib, nib_fate: lost, left_one_drowning: true}
        note: The King has Nib, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_notcher:
    text: |
      Blind Osric cut false tallies, and he smelt the river on you as you came in at the door. "I can cut you a stick
      that says *paid*," he said, "and the King himself would not know it from his own. But a wizard won my eyes at
      dice, and you must fetch them home."
    choices:
      fetch:
        label: Rob the wizard (a false tally helps the lie)
        test:
          task: Steal the eyes without waking him
          skill: [stealth, locks]
          success:
            text: They were in a dish by the bed, and they watched you all the way across the floor. Osric put them in, and the first thing he saw was what stood behind you. He cut the stick without a word.
            give: [false_tally]
            add: {tales: 1}
          failure:
            label: You get the tally, but the wizard hunts you
            text: You had one in your hand when the wizard woke. Osric cut the stick for the one. But the wizard had the other, and all that year he looked for you with it.
            give: [false_tally]
            sway: {achievement: -1}
      learn:
        label: Let wizards be, and sweep Osric's floor for a winter (learn Deceit)
        text: You swept, and you watched. "Nine notches true and the tenth false," said Osric. "That's the way to cut a stick, and that's the way to tell a lie."
        gain: deceit

  the_idol:
    text:
      - Mother Quince grew old, and she wanted one thing more, and that was the red stone in the brow of Ghol the Devourer. His temple had no lock and no guard, and no birds on the roof. The captain of the watch would pay to know the night.
      - if: friend == 'nib'
        text: '"I''ve swept that temple since spring," said Nib, "all for your sake. Go after they feed him. He sleeps then."'
    choices:
      climb:
        label: "Climb the idol (for {wants_tales: a Tale, 50 silver,|50 silver,} and a chance to rise)"
        test:
          skill: [stealth, athletics]
          modifiers: {Nib knows when he sleeps: {add: 2, if: friend == 'nib'}}
          success:
            text: Up the knee you went, and up the belly, and it was warm, and it rose and fell. You were three streets off with the stone in your shirt before he stood up through the roof.
            add: {tales: 1}
            credits: 50
            sway: {promotion: 1}
          failure:
            label: He wakes, and his priests may hunt you out of Vash
            text: You laid your hand on the red stone, and it blinked. You went out by the window, and the priests had seen your face.
            sway: {achievement: -1}
      sell_date:
        label: Sell the night to the watch (30 silver and safer years, but the King will hear of it)
        text: Five went up the temple steps, while you lay at home with a cough. And five were hanged on the quay at low water, and three tides went over them.
        set: {wronged: true, wrong: vash, witness: the five thieves of Vash}
        credits: 30
        sway: {achievement: 1}
