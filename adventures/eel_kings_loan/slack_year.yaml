# For a life whose career was over young: a year of odd jobs, and one thing worth telling.
scenes:
  slack_year:
    title: The Slack Year
    text: |
      You are {actor.age}, and have been something already. You take a room over a cooper's in Nether Hythe and lie
      on the bed, listening to barrels. Some days the breath hardly goes round at all.

      By autumn the cooper has begun to mention the rent. There are three cards in the chandler's window.
    choices:
      eel_boat:
        label: '"Hand wanted for eel boat. Must not be squeamish"'
        text: |
          It feels like stealing from an employer. Old Marl takes conger as long as the boat, with his bare arms, and
          will not say how until you have stood him a winter's beer. It is wood ash, to the elbow. He fills you a bag.
        give: [ash]
      bailiffs_clerk:
        label: '"Debt collector needs someone to hold the horse"'
        text: |
          You hold it outside four hundred doors, and hear every reason there is for not paying. Most are no good. You
          begin to keep a list of the ones that make him come out quietly and look at his papers.
        gain: law
        credits: 10
      sitter:
        label: '"Person to sit up with the dying. Own candle"'
        text: |
          None of them wants to talk about what they achieved. A judge tells you about a plum. You learn when to
          fetch the family, and how to ask the question that gets the rest of it.
        gain: {physic: 0, lore: 0}
    goto: flood

  flood:
    text: |
      In March the Ull comes up the high street and in at the downstairs windows. Everyone is on the roofs but
      Bettany, the cooper's wife, who went to the cellar for the cash box. She can be heard through the floor, in
      the last foot of air, giving instructions.

      You are the only person in Nether Hythe who does not need to come up. It is also his water.
    choices:
      go_down:
        label: Go down the cellar steps
        add: {tales: 1}
        steps:
          - test:
              skill: [athletics, seamanship, survival]
              modifiers: {You need no air: {add: 2}}
              success:
                text: You bring her out under an upturned tub, walking along the bottom. Something long goes by in the yard, slows, and takes a good look at you.
              failure:
                text: You get her out through the coal hole, and then the stairs come down on you. It is two days before they dig you up, and the priest is quite short about it.
                gain: {strength: -1}
          - call: bettany_owes
      barrels:
        label: Get the street off the roofs, and break in through the floor
        test:
          skill: [command, brawling, blade]
          success:
            text: You have eleven people with adzes in a ring before any of them has asked who you are. She comes up through the shop floor with the cash box on her head.
            gain: command
            call: bettany_owes
          failure:
            text: It is a cooper's floor, and beautifully made. Some time before you are through it, the instructions stop.
      stay_dry:
        label: Stay on the roof. He has not noticed you in years
        text: You sit against the chimney with your feet drawn up. The cooper asks if you can hear anything, and you say no. Afterwards he gives you back your rent, for having been company.
        set: {wronged: true}
        credits: 30
    goto: summons

routines:
  bettany_owes:
    branch:
      - if: friend == 'nobody'
        text: '"If you ever want pulling out of anything," says Bettany, "you send to me."'
        set: {friend: bettany}
      - text: Bettany counts the cash box, and gives you twenty silver out of it, wet.
        credits: 20
