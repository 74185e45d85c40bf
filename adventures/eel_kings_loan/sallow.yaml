# Home: leaving it, and coming back to it.
routines:
  the_dare:
    text: |
      Now it was Tib Garland who had dared you, and from that day she neither sang nor skipped. One year she kept from
      you, and two years she kept from you, and the third year she followed you into the osiers.

      "I counted," said Tib. "I counted nine hundred, and you never came up. Did I kill you, or did I not?"
    choices:
      tell_tib:
        label: Tell her all of it (she will seek out what she can)
        text: |
          She laid her ear between your shoulders, and she heard it going round. "There's a chest in our loft," said
          Tib, "that was the Widow Garland's, who had dealings with him. I'll learn my letters, if it takes me all my days."
        set: {tib: told}
      spare_tib:
        label: Tell her that she counted wrong (learn Deceit)
        text: |
          You said there was air under the sill, and a ledge to sit on, and a water rat for company. And she wept
          herself dry, and in the morning she was singing. That was your first lie, and it came as easy as milk.
        set: {tib: spared}
        gain: {deceit: 0}
      blame_tib:
        label: Say that she did, and must make it up to you (Strength +1)
        text: So she picked your stones, and she carried your turf, and every Sunday she brought you her egg. And you grew, and she did not.
        set: {tib: blamed}
        gain: {strength: 1}

  leaving:
    text: |
      When the time came for you to seek your fortune, your mother laid three things on the table. She had never asked
      why you slept with the water jug outside the door.

      "Take one," she said, "and leave two for Wick. And mind, it's lent and not given. You're to bring it back."
    choices:
      take_knife:
        label: Your father's reed knife (learn Blade)
        text: It was worn as thin as a willow leaf. She closed your hand on it and showed you the stroke, low and toward you, and she watched you down the drove until the reeds hid you.
        set: {keepsake: knife}
        gain: {blade: 0}
      take_book:
        label: The old book of fen law (learn Law)
        text: It told who may cut and who may fish and who must mend the bank. You read it under hedges and you read it under ricks, and by the edge of the fen you had it by heart.
        set: {keepsake: book}
        gain: {law: 0}
      take_stocking:
        label: The stocking from behind the chimney (30 silver)
        text: '"Spend the silver," she said, "and bring home the wool." And she went with you as far as the bridge, and all the way she walked between you and the water.'
        set: {keepsake: stocking}
        credits: 30

scenes:
  ferry:
    title: The Ferry
    text:
      - So you came to Sallow water, and the bridge was down, and there was a ferry. And who should be on the rope but Tib Garland? She hauled you out to the middle of the river, and there she stopped.
      - if: tib == 'told'
        text: |
          "I learned my letters," said Tib, "and I have done nothing else. The mice had the most of that chest. Three
          leaves are left, and the damp has made one cake of them. I can lift one whole, and the other two will go to pulp."
      - if: tib == 'spared'
        text: '"Five children I''ve had," said Tib, "and sung to them all. And last summer I went under that sill with a pole. There''s no air there, and no ledge, and there never was a rat."'
      - if: tib == 'blamed'
        text: She was no bigger than when you left her. "I never wed," said Tib. "Who would have a girl that killed a child? It's Sunday. I've brought your egg."
    choices:
      page_of_law:
        label: Ask for the leaf with the judge's seal (helps the plea)
        if: tib == 'told'
        needs: not has.precedent
        why: You have that judgment already.
        text: |
          She lifted it on the flat of her knife. The Widow Garland had the law of him, three hundred years ago, and
          this was the judgment, that *he may not call home a breath while it is working*. "One Garland bested him,"
          said Tib. "Tell him there's another."
        give: [precedent]
        set: {tib_left: reading}
      page_of_gossip:
        label: Ask for the leaf in the widow's own hand (helps the telling)
        if: tib == 'told'
        needs: not knows_hunger
        why: You know already what he hungers for.
        text: |
          She read it out with her finger under the words. *He kept me till cockcrow, asking what is bread, and what is
          a hill. He is starved for the dry world, and he cannot strike while he is listening.* "There's my whole life
          in that," said Tib. "Spend it well."
        set: {knows_hunger: true, tib_left: reading}
        note: The Eel King cannot strike while he listens.
      page_of_keys:
        label: Ask for the leaf with the drawing of a lock (helps to steal the tally of your debt)
        if: tib == 'told'
        text: It showed the rack where he keeps his tallies, and the great lock on it, and the pin behind, rusted through. "Never turn it," said Tib. "Lift it."
        set: {knows_rack: true, tib_left: reading}
      lay_it_down:
        label: "Bid her drop all three in the river, and be done with eels ({wants_tales: a Tale, and she|she} stays out of it)"
        if: tib == 'told'
        text: She held them over the side a long while before she opened her hand. Then she looked about her at the sky and the sedge and the geese going over. "Why, it's autumn," said Tib.
        add: {tales: 1}
        set: {tib_left: rested}
      own_the_lie:
        label: "Tell her the truth at last ({wants_tales: a Tale, and she|she} will stand by you)"
        if: tib == 'spared'
        text: You told it from the fall to the finish, and the rope creaked, and the river went by. "You carried that, so I could sing," said Tib. "Call on me tonight, and I'll carry my end."
        add: {tales: 1}
        set: {tib_left: trusted}
      better_lie:
        label: Say that the sill has been built anew since then (learn Deceit)
        if: tib == 'spared'
        text: You gave her the year, and the mason's name, and the colour of his horse. And she took it as a cold man takes a coat, and hauled you over singing.
        gain: deceit
        set: {tib_left: deceived}
      let_her_off:
        label: Tell her that she was never to blame, and take what comes (Strength −1, and she will stand by you)
        if: tib == 'blamed'
        text: |
          She took up the bailer, and she struck you once for the stones, and once for the turf, and once for all the
          Sundays. Then she sat down and ate the egg herself. "Now we're quits," said Tib, "and you may call on me."
          And when she stood she was a hand taller.
        gain: {strength: -1}
        set: {tib_left: freed}
      eat_egg:
        label: Eat the egg (Strength +1, and the King will hear of it)
        if: tib == 'blamed'
        text: You ate it, white and yolk, and she watched it go down. You threw the shell over the side. And something rose, and took the shell, and sank again.
        set: {wronged: true, wrong: tib, witness: Tib Garland, tib_left: bound}
        gain: {strength: 1}
    goto: the_girl

  the_girl:
    text: |
      On the far bank sat a goose-girl of seventeen, with an old dog at her feet. You heard it before you were out of
      the boat, in and out and round about, one breath and no other.

      "You've got one too," she said. "I went through the ice at Candlemas, and I pledged him my dog. I've not dared to
      dance since, nor run, nor laugh out loud. Are you going down to him? What must I do?"
    choices:
      take_her_debt:
        label: Take her debt on top of your own (all is harder below, but if you go free, so does she)
        text: You spat, and she spat, and you struck hands on it. And a weight came into your chest like a wet fleece, and far down the river something turned over.
        set: {two_debts: true}
        note: You took the goose-girl's debt on top of your own.
      spend_it:
        label: Bid her get up and spend it (learn Command)
        text: '"Dance," you said, "and run, and go and see a hill. He sends for them when they lie idle." And you said it so that she got up, and the dog got up, and all the geese got up after them.'
        gain: command
      ask_her:
        label: Ask what she saw down there (helps to steal the tally of your debt)
        if: not knows_rack
        text: '"A dead woman, and a rack of sticks," she said, "and the lock on it only lifts off. I saw her do it." She showed you with her hands. Then she asked again what she must do, and you had no answer, and went on.'
        set: {knows_rack: true}
    goto: kitchen

  kitchen:
    title: Your Mother's Table
    text:
      - if: actor.age < 34
        text: Your mother was at the table, with her arms in the dough. "Did you bring it back?" she said.
      - if: actor.age >= 34
        text: Your mother was in the chimney corner, grown small and white as a peeled rush. "Did you bring it back?" she said.
      - if: keepsake == 'knife'
        text: You laid the reed knife on the table, and she tried it on her thumb.
      - if: keepsake == 'book'
        text: You laid the book on the table, and she counted the leaves.
      - if: keepsake == 'stocking'
        text: You laid the stocking on the table, and she found the place where you had darned it.
      - Then she looked at you, and she looked at the water jug, and she pushed the thing across to you again. "I'll lend it one night more," she said. "And you're to bring it back."
      - It wanted three hours to dark, and that was time for one thing.
    choices:
      tell_mother:
        label: Tell her why you have come, and what you pledged (Sallow will back your plea)
        if: not forgiven
        text: '"I washed those clothes," she said. "I know what came out of them." She struck you once, and she kissed you once, and she put on her shawl and went knocking at every door in Sallow.'
        set: {forgiven: true}
      see_wick:
        label: Go with Wick, and tell your life to his bees (helps the telling)
        text: |
          For bees must be told all that befalls a house. Nine hives he had, and you told it at every one, and where it
          was dull they grumbled, and where it was true they hushed. At the ninth hive there was no sound at all.
        set: {rehearsed: true}
      cut_reeds:
        label: Cut her winter's reed, in case you never cut another (Strength +1)
        text: You stood to the thighs in the dyke and you cut and you bound and you stacked, a week's work by dusk. And all the while small cold mouths were trying your legs.
        gain: {strength: 1}
      walk_the_bank:
        label: Spy out the weir by daylight (helps to slip by its keepers)
        if: not scouted
        text: You lay in the osiers and looked. On the left hand was an otter's slide, and on the right hand was the sluice. And along the sill went three sets of wet footprints, up and down, up and down, with nobody in them.
        set: {scouted: true}
    goto: weir
