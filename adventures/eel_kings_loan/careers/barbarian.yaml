routines:
  the_white_winter:
    text: |
      In the white winter the Karrow drive the herds over the frozen lake, and the ice opens under old Hroa, who knows
      all the songs. The custom is to walk on. Whoever brings in the herd will be listened to. She has her elbows on
      the edge and is reciting the custom at you.
    choices:
      crawl:
        label: Let the goats go, and crawl out to her
        text: '"There is no song for this," says Hroa, furious, wrapped in your coat. By spring she has made one. You come out of it as a half-wit, but it is very popular.'
        set: {friend: hroa}
        add: {tales: 1}
        sway: {promotion: -1}
      walk_on:
        label: Keep the custom
        text: You bring in every goat, and are given the liver. That spring nobody can remember the second verse of anything.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_tarn:
    text: |
      There is a worm in Black Tarn that takes a calf a month. The young men mean to go up with spears and a drum.
      The women who smoke the fish say that they have a better way, if anyone cares to spend a summer gutting.
    choices:
      gut_fish:
        label: Spend the summer gutting
        text: The way is wood ash, rubbed to the elbow. Nothing can slip out of it. Four grandmothers walk the worm ashore like a carpet, and you keep what is left in the bag.
        give: [ash]
      spear:
        label: Go up with the drum
        test:
          skill: [bow, brawling]
          success:
            text: You put a spear through its gill from a rock. The skin roofs three houses, and you get the middle one.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            text: It eats the drum. You are carried home on a hurdle, past the women, who say nothing for some weeks.
            sway: {achievement: -1}

  the_road:
    text:
      - The Margrave is building a road to the high pasture. His surveyor, a young man with a cough, offers you thirty silver to show him the pass. There is also a way that only looks like the pass.
      - if: friend == 'hroa'
        text: Hroa, carried everywhere now in a basket, knows a song with the bogs in order.
    choices:
      mislead:
        label: Lead him the other way
        test:
          skill: [survival, stealth]
          modifiers: {Hroa's song: {add: 2, if: friend == 'hroa'}}
          success:
            text: The road takes three years, and arrives back at its own beginning. The Karrow bring their children to see it.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            text: He has a compass. Next summer he has soldiers, and a description of you.
            sway: {achievement: -1}
      show_pass:
        label: Show him the pass
        text: It would have been found anyway. You say this quite often, once the tax collectors have begun to use it.
        set: {wronged: true}
        credits: 30
        sway: {achievement: 1}
