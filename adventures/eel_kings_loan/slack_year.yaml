# For a life whose career was over young: a year of odd jobs, and one thing worth telling.
scenes:
  slack_year:
    title: The Slack Year
    text: |
      There you were, {actor.age} years old, with your trade behind you. You took a loft over the cooper's in Nether
      Hythe, and you lay on the straw, and the breath went in slow, and the breath went out slow, and some days it
      hardly went round at all.

      But lying still pays no rent. So at the hiring fair you stood up with a straw in your mouth, to see who wanted
      a hand.
    choices:
      eel_boat:
        label: Go with Old Marl the eel-catcher (his secret helps the fight)
        if: not has.ash
        text: |
          He took eels as long as his punt, with his two bare arms. You asked him how at Michaelmas and he spat, and you
          asked at Martinmas and he spat, and at midwinter he told you. "Wood ash, to the elbow," he said, and he filled
          you a bag. "I know who you want it for. Don't say my name down there."
        give: [ash]
      bailiffs_clerk:
        label: Go with the reeve, who gathers debts (10 silver, and learn Law)
        text: |
          You held his horse at a hundred doors, and heard all that a debtor can say. Tears never turned him, and curses
          never turned him. But now and then some old body would ask to see the writing, and that turned him, and you
          marked it well.
        gain: law
        credits: 10
      sitter:
        label: "Go with the woman who sits up with the dying (learn {actor.skill.physic: Lore|Physic and Lore})"
        text: |
          You carried her candle all that winter. Not one of them spoke of land or money. One spoke of a plum, and one
          of a brown mare, and one of a night he was let to stay up. You learned when to wet the lips, and when to open
          the window.
        branch:
          # A scholar has both at 0 already.
          - {if: actor.skill.lore, gain: {physic: 0, lore: 1}}
          - gain: {physic: 0, lore: 0}
    goto: flood

  flood:
    text: |
      In March the bank blew, and the river Ull came up the street and in at the windows. All Nether Hythe got on the
      roofs, all but Bettany, the cooper's wife, who had gone to the cellar for the money box. You could hear her
      knocking under the floor.

      Now you were the one soul in that town who had no need to come up for air. But all water is his water.
    choices:
      go_down:
        label: "Go down the cellar steps ({wants_tales: a Tale, and she|she} is sure to live)"
        add: {tales: 1}
        steps:
          - test:
              task: Bring Bettany out under the water
              skill: [athletics, seamanship, survival]
              modifiers: {You need no air: {add: 2}}
              success:
                text: You put a tub over her head and walked her out along the bottom. And something long went by in the yard, and went by, and went by, and was still going by when you reached the ladder.
              failure:
                label: She gets out, and the house falls on you
                text: You pushed her out by the turf hole, and the stairs came down on your back. Two days you lay under them. When they dug you out and you opened your eyes, the diggers ran.
                gain: {strength: -1}
          - call: bettany_owes
      barrels:
        label: Call the street down off the roofs, and break through the floor (to learn Command)
        test:
          skill: [command, brawling, blade]
          success:
            text: You called, and they came, with adze and axe and mattock. And up through the floor came Bettany, blue as a plum, with the money box on her head.
            gain: command
            call: bettany_owes
          failure:
            label: Bettany drowns
            text: But a cooper lays a tight floor. You hewed, and she knocked, and you hewed, and she knocked, and you hewed.
      stay_dry:
        label: Stay on the roof, and let her drown (30 silver, and the King will hear of it)
        text: You sat against the chimney with your feet drawn up. "Do you hear anything?" said the cooper, who was deaf, and you said no. And afterward he gave you back your rent, for keeping him company.
        set: {wronged: true, witness: Bettany, bettany_fate: lost, left_one_drowning: true}
        note: The King has Bettany, by your doing.
        credits: 30
    goto: summons

routines:
  bettany_owes:
    set: {bettany_fate: saved}
    branch:
      - if: friend == 'nobody'
        text: '"A pull for a pull," said Bettany. "When you are in deep water, send to me."'
        set: {friend: bettany, friend_name: Bettany}
        note: Bettany owes you a pull.
      - text: Bettany opened the box and counted twenty wet pieces into your hand. "And that's only the half of what I owe," she said.
        credits: 20
