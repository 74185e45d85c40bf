routines:
  short_weight:
    text: |
      Old Sabet's daughter runs the caravan, and her weights are hollow. You find this out at Tamarisk Wells, an hour
      before the inspector does. The penalty is the well. "Half the house to whoever is left," she says. "I'd tell, in
      your place. I'm only saying what I would do."
    choices:
      swap_weights:
        label: Give her your own weights, and pay the fine for having none
        text: Young Sabet writes the sum in a small book. "I hate owing," she says. "You have made an enemy." She sends you figs every year.
        set: {friend: sabet}
        add: {tales: 1}
        sway: {promotion: -1}
      inform:
        label: Have a word with the inspector
        text: It is a deep well. She does not call out, though you stay until evening in case she should. The house needs someone for her route.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_estate_sale:
    text: |
      A judge has died at Ombrey, and you can afford one lot. The first is forty ells of silk, wrongly labelled as
      curtains. The second is a box of damp papers. On the top one you can read *Widow Garland against the Eel King*.
    choices:
      papers:
        label: Bid for the papers
        text: She won. He may not call in a loan that is still in use. Your partners ask what you expect to get for it, and you say that it's hard to put a figure on.
        give: [precedent]
      silk:
        label: Bid for the curtains, and look bored
        test:
          skill: [haggling, deceit]
          success:
            text: You yawn them down to four silver, and sell them to a queen.
            credits: 40
            sway: {promotion: 1}
          failure:
            text: You look so bored that three dealers cross the room to see why. You win, at a price that follows you for years.
            sway: {achievement: -1}

  the_famine_price:
    text:
      - You reach Ennor with sixty loads of barley in the second year of the blight. They have eaten the seed corn and the dogs. The mayor brings out the town's silver in a wheelbarrow, and asks what else you would like.
      - if: friend == 'sabet'
        text: '"A living town buys again," says Young Sabet. "That is arithmetic. Don''t look at me like that."'
    choices:
      on_credit:
        label: Give them the barley on trust, and talk your partners round
        add: {tales: 1}
        test:
          skill: [haggling, law]
          modifiers: {Sabet's arithmetic: {add: 2, if: friend == 'sabet'}}
          success:
            text: You call it opening a market. Ennor pays in six years, and will deal with nobody else.
            sway: {promotion: 2}
          failure:
            text: Ennor lives. Your partners hold a meeting and forget to tell you where.
            sway: {achievement: -1}
      wheelbarrow:
        label: Take the silver, and the wheelbarrow
        text: It buys them twenty loads. You sell the other forty further on. Some of the silver is christening spoons.
        set: {wronged: true}
        credits: 70
        sway: {achievement: 1}
