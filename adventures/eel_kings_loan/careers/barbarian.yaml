routines:
  the_white_winter:
    text: |
      In the white winter the Karrow drove their herds across the frozen lake, and the ice opened under old Hroa, who had
      all the songs. Now the custom is to walk on, for the herd is the life of all. She had her elbows on the edge.
      "Walk on," said Hroa. "Walk on. Walk on."
    choices:
      crawl:
        label: "Let the goats go, and crawl out to her ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: You went out on your belly and gave her your hair to hold. "There is no song for this," said Hroa, and by spring she had made one. And the burden of it was, *A pull for a pull, and send to me.*
        set: {friend: hroa, friend_name: Hroa, hroa_fate: saved}
        note: Hroa owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      walk_on:
        label: Keep the custom (safer, and likelier to rise, but the King will hear of it)
        text: You brought in every goat, and they gave you the place by the fire. But nobody sang that spring, for the songs were under the ice. And what the water takes, the King keeps.
        set: {wronged: true, witness: Hroa, hroa_fate: lost, left_one_drowning: true}
        note: The King has Hroa, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_tarn:
    text: |
      There was a worm in the Black Tarn that took a calf at every moon. The young men said they would go up with spears
      and a drum. The old women said there was a better way, for anyone who would gut fish a summer to learn it.
    choices:
      gut_fish:
        label: Gut fish, and let the glory go (their secret helps the fight)
        text: The way was wood ash, to the elbow, for nothing that swims can slip from that. Four grandmothers waded in and walked the worm ashore, and they gave you what was left in the bag.
        give: [ash]
      spear:
        label: "Go up with the drum (for {wants_tales: a Tale, and a|a} chance to rise)"
        test:
          task: Kill the worm of the Black Tarn
          skill: [bow, brawling]
          success:
            text: You took it behind the gill, and its skin roofed three houses. But as it died it turned its head toward the low country and cried, and from a long way off something answered.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            label: A hurt that may end your days with the Karrow
            text: It ate the drum, and it ate the spears, and it threw you over a rowan tree. They carried you home on a hurdle, past the old women.
            sway: {achievement: -1}

  the_road:
    text:
      - The Margrave would have a road to the high pasture, and he sent a man with a chain and a purse to find the pass. Now there was the pass, and there was a way that looked like the pass.
      - if: friend == 'hroa'
        text: '"I have a song with all the bogs in it," said Hroa, "each in its turn. Bend down, and I''ll put it in your ear."'
    choices:
      mislead:
        label: "Lead him by the other way (for {wants_tales: a Tale, and a|a} chance to rise)"
        test:
          skill: [survival, stealth]
          modifiers: {Hroa's song: {add: 2, if: friend == 'hroa'}}
          success:
            text: Three years they built where you had led, round the hill and round the moss, until the road met its own tail. It lies there yet, and the goats sleep on it.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            label: He comes back with soldiers, to hunt you
            text: But he looked at the stars, and he looked at you. The next summer he came with soldiers, and you lay out in the heather like a hare.
            sway: {achievement: -1}
      show_pass:
        label: Show him the pass (30 silver and safer years, but the King will hear of it)
        text: First came the road, and then came the tax, and then came the soldiers. And the herders of the high pasture were driven down to the low country, and died there of the damp.
        set: {wronged: true, wrong: karrow, witness: the herders of the high pasture}
        credits: 30
        sway: {achievement: 1}
