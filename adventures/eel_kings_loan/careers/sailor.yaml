routines:
  overboard:
    text: |
      Off Cape Thole, on a black night, Oyelle the sailmaker went over the side, and none saw it but you. Now the ship
      was racing home with pepper, and there was a purse for all hands if she was first. You saw one white arm, and then
      you saw it farther off.
    choices:
      cry_out:
        label: "Raise the cry, and take the boat yourself ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: Four hours you rowed, and the race was lost, and you found her by her singing. "A pull for a pull," said Oyelle, and she sewed a red thread in your cuff to bind it. "Send to me."
        set: {friend: oyelle, friend_name: Oyelle, oyelle_fate: saved}
        note: Oyelle owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      keep_course:
        label: Keep your eyes on the sail (safer, and likelier to rise, but the King will hear of it)
        text: The pepper was first into port, and they sold her needles at the mast. But salt or sweet, it is all one water, and what the water takes, the King keeps.
        set: {wronged: true, witness: Oyelle, oyelle_fate: lost, left_one_drowning: true}
        note: The King has Oyelle, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_passenger:
    text: |
      There came a passenger who drank no water and would not be shaved over a basin. In the great calm he caught you by
      the wrist. "I hear it going round in you," he said. "I have one too, and my time is up. Row me to that dry rock
      yonder, and I'll cut you a tally that says you have paid."
    choices:
      row:
        label: Steal the boat and row him (a false tally helps the lie, but you risk your place)
        text: You rowed, and he whittled. There was no spring on that rock, and no stream, and no rain had ever fallen there, and he lay down and kissed it. You were flogged for the boat, but you kept the stick.
        give: [false_tally]
        set: {passenger: rowed}
        sway: {achievement: -1}
      stay_aboard:
        label: Stay aboard, and watch the stars with the pilot (learn Seamanship)
        text: Three nights you heard him praying. On the fourth morning they broke in his door, and it was bolted inside, and the cabin was empty, and wet to the beams.
        set: {passenger: taken}
        gain: seamanship

  the_lee_shore:
    text:
      - The wreckers of Skerry hung a lantern on a cow's horn, and your ship followed it in. Then there was surf to the left and surf to the right, and nobody at the helm, for they were all on their knees.
      - if: friend == 'oyelle'
        text: '"There''s a way through," said Oyelle. "I was born on that beach, and I used to lead the cow."'
    choices:
      channel:
        label: "Take the helm, and run between the rocks (for {wants_tales: a Tale, and a|a} chance to rise)"
        test:
          skill: seamanship
          modifiers: {Oyelle knows the rocks: {add: 2, if: friend == 'oyelle'}}
          success:
            text: Through you went, with weed on both rails, so near that you saw the wreckers' knives and the wreckers' faces, and out into the open sea.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            label: She strikes, and you may be put ashore for it
            text: She struck once, and she struck twice, and she came off with the sea inside her. Nineteen days you pumped, and nobody would take the handle next to yours.
            sway: {achievement: -1}
      jettison:
        label: Throw the cargo over, and claw off (safer, but slower to rise)
        text: Over went the cinnamon, and over went the cloves, and the ship rose up and lived. But owners count bales before they count heads.
        sway: {achievement: 1, promotion: -1}
