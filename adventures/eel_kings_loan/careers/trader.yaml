routines:
  short_weight:
    text: |
      Young Sabet led the caravan, and her weights were hollow. You found it out at Tamarisk Wells, an hour before the
      weighmaster came, and the law there is that a false weigher goes down the well. "Tell, and you'll have my place,"
      she said. "I will not beg."
    choices:
      swap_weights:
        label: "Give her your weights, and be beaten for having none ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: She counted every stroke, and she cut the number on her own staff. "I never owed before," said Sabet. "A pull for a pull. Send to me." And she filled her weights with lead that night.
        set: {friend: sabet, friend_name: Sabet, sabet_fate: saved}
        note: Sabet owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      inform:
        label: Tell the weighmaster (safer, and likelier to rise, but the King will hear of it)
        text: It was a deep well, and she did not beg. You rode on in her saddle. But every well goes down to the one water, and what the water takes, the King keeps.
        set: {wronged: true, witness: Sabet, sabet_fate: lost, left_one_drowning: true}
        note: The King has Sabet, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_estate_sale:
    text: |
      An old judge died at Ombrey, and his goods were cried in the street, and you had the price of one lot. There was a
      bale of queen's silk, that the crier took for sacking. And there was a box of papers that dripped, though it had
      not rained, and on the lid was written *The Widow Garland against the Eel King*.
    choices:
      papers:
        label: Bid for the papers (helps the plea)
        text: You dried them leaf by leaf. She had the law of him, and this was the judgment, that *he may not call home a breath while it is working*. You sewed it into your coat.
        give: [precedent]
      silk:
        label: Bid for the silk (for 40 silver, and a chance to rise)
        test:
          task: Get the silk at the price of sacking
          skill: [haggling, deceit]
          success:
            text: You bought it for sacking and sold it for silk, and a queen was married in it.
            credits: 40
            sway: {promotion: 1}
          failure:
            label: A debt that may ruin you
            text: But your eye lingered, and three dealers saw it linger. They ran you up and up, and left you holding it, with a debt that followed you like a dog.
            sway: {achievement: -1}

  the_famine_price:
    text:
      - You came to Ennor with sixty loads of barley, in the second year of the blight. They had eaten the seed corn, and they had eaten the dogs, and they had begun on the thatch. They wheeled out all the silver in the town, and it would pay for twenty loads.
      - if: friend == 'sabet'
        text: '"Give good weight," said Sabet. "You taught me that. I''ll stand by you before the house."'
    choices:
      on_credit:
        label: "Give them all sixty on trust, and answer to your masters ({wants_tales: a Tale, and a|a} chance to rise)"
        add: {tales: 1}
        test:
          task: Talk your masters round
          skill: [haggling, law]
          modifiers: {Sabet stands by you: {add: 2, if: friend == 'sabet'}}
          success:
            text: '"A dead town buys nothing," you told them. And Ennor lived, and paid to the last grain, and would deal with no other house ever after.'
            sway: {promotion: 2}
          failure:
            label: Ennor lives, but you may lose your place
            text: Ennor lived, and blessed your name. But blessings cannot be put in a strongbox, and your masters began to count the keys.
            sway: {achievement: -1}
      wheelbarrow:
        label: Sell twenty, and drive on (70 silver and safer years, but the King will hear of it)
        text: They walked behind your wagons for three miles, picking up what fell. When you came to count the silver, there were christening spoons in it.
        set: {wronged: true, wrong: ennor, witness: the folk of Ennor}
        credits: 70
        sway: {achievement: 1}
