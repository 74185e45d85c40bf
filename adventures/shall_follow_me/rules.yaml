# The book's rules. What each foe does is in foes.yaml, and the wandering encounters are in road.yaml.

vars:
  warmth: {start: 24, max: 24, name: Warmth, show: bar, out_of: full_warmth, description: It is your life. At 0 you die of the cold.}
  full_warmth: {start: 24, min: 22, max: 24}
  arm: {min: 2, max: 5, name: Arm, show: bar, description: "It is added to two dice when you strike, heave or dash."}
  nerve: {min: 3, max: 10, name: Nerve, show: bar, description: It holds if two dice come to no more than this.}
  bread: {start: 4, max: 8, name: Bread, show: bar, description: Eat it at a resting stone for 4 Warmth.}
  salt: {start: 1, max: 7, name: Salt, show: bar, description: Throw it in a fight or rub it on your neck at a stone.}
  truth: {max: 8, name: Truth, show: bar, description: It is what you have found out about her. Each point will weaken her at the last.}
  # What the story remembers of these rules.
  spoke: false
  prayed: false
  resting: false
  # Set before each fight. A strike must reach the foe's guard.
  foe: {options: [tup, wader, usher, tom, mother]}
  foe_name: {type: text}
  guard: {min: 10, max: 12}
  will: {max: 23}
  trick: {type: text}
  knows_trick: false
  # Set by the fight.
  move: {options: [rush, reach, slack]}
  wound: {min: 2, max: 4}
  blow: {min: 1, max: 4}
  footing: {max: 2, name: Footing}
  fought: false
  result: {options: [won, fled, hers]}

clocks:
  hold: {size: 10, hidden: true, when_full: {goto: 57}}

conditions:
  close: hold >= 5

decks:
  moves:
    cards:
      rush: {weight: 2, set: {move: rush, wound: 4, blow: 4}}
      reach: {weight: 2, set: {move: reach, wound: 2, blow: 2}}
      slack: {set: {move: slack, wound: 3, blow: 1}}

shared_choices:
  eat:
    label: "Eat some bread (+{min(4, full_warmth - warmth)} Warmth)"
    if: bread > 0 and warmth < full_warmth
    text:
      - cycle:
          - You chew. I can feel it go all the way down.
          - You eat with your face turned away from me.
          - It has frozen. You hold it in your cheek until it gives.
          - Is that Prue's baking? She never would put enough salt in. She wanted it for the step.
          - You have dropped a crumb on the sheet. Leave it there, would you?
    set: {warmth: "min(warmth + 4, full_warmth)"}
    add: {bread: -1}
  pray:
    # The walk takes 2 Warmth more, except from the last stone.
    label: "Pray and go on: Lord have mercy on the carried ({nerve < 10: +1 Nerve|Nerve is full}, -{visited.38: 1|3} Warmth)"
    needs: hold < 8
    why: I have the tongue just now, lamb.
    set: {prayed: true, resting: false}
    steps: [call: prayer, {add: {nerve: 1, warmth: -1}, call: cold}]
  scour:
    label: Rub salt into the back of your neck (-1 Salt, loosens her hold)
    if: salt > 0 and hold > 0
    text: [sequence: ["Oh, that's cruel. That's her trick. I draw back, and you tuck in whatever has got out of the sheet.", It burns me. I give you back a little.]]
    add: {salt: -1}
    tick: {hold: -2}
  # Shared, so that they come last in a stone's menu.
  go_on: {label: Go on along the road (-2 Warmth), set: {resting: false}}
  unbuckle: {label: Unbuckle the straps and leave them both here, goto: 117}

routines:
  roll_up:
    steps:
      - roll: {name: Warmth, dice: D3 + 21, into: warmth}
      - roll: {name: Arm, dice: D3 + 2, into: arm}
      - roll: {name: Nerve, dice: D3 + 4, into: nerve}
      - set: {full_warmth: warmth}

  # Goes beside every loss of Warmth.
  cold:
    branch: [{if: warmth == 0, goto: 86}]

  answer: {set: {spoke: true}, tick: {hold: 1}}

  walk:
    add: {warmth: -2}
    steps: [call: cold, draw: road]

  fight:
    text:
      - if: not fought
        text: "*You win a fight by bringing your foe's Will to 0. Watch what it does each turn, because the stakes change with that.*"
    set: {footing: 0, result: won, fought: true}
    reset: [stab]
    repeat:
      while: will > 0
      steps:
        - draw: moves
        - call: tell
        - text: "*{foe_name} has {will} Will left.*"
          choices:
            strike:
              label: "{foe == 'mother': Run her into the wall|Swing the staff} (-{wound} Will)"
              roll:
                name: Strike
                dice: 2D6 + arm + footing
                at_least: guard
                success: {add: {will: -wound}, call: struck}
                failure: {add: {warmth: -blow}, call: hurt}
            brace:
              label: Stand firm (-2 Will)
              if: move == 'rush'
              roll:
                name: Nerve
                dice: 2D6
                at_most: nerve
                success: {add: {will: -2}, call: struck}
                failure: {add: {warmth: -2}, call: hurt}
            endure:
              label: Bear the touch and dig in your heels (-1 Nerve, +2 to strike this fight)
              if: move == 'reach' and footing == 0 and nerve > 3
              set: {footing: 2}
              add: {nerve: -1}
              call: endured
            use_trick: {label: "{trick} (-5 Will)", if: knows_trick, set: {knows_trick: false}, add: {will: -5}, call: tricked}
            throw_salt:
              label: Throw salt (-4 Will, -1 Salt)
              if: salt > 0
              text:
                - if: foe != 'mother'
                  cycle:
                    - It goes out of your fist in a fan, and wherever it lands there is a small noise like fat in a pan.
                    - Every grain makes a hole, and the holes go on getting wider.
                    - A little blows back on me. Throw it lower, lamb.
                - if: foe == 'mother'
                  cycle: [Over your shoulder and straight into my eyes. She taught you that., It's in my mouth. I was so thirsty already.]
              add: {salt: -1, will: -4}
            stab:
              label: Jab with the shears (-2 Will, once a fight)
              if: has.shears
              once: true
              add: {will: -2}
              call: stabbed
            let_her: {label: Let her end it (her hold tightens hard), if: foe != 'mother', set: {result: hers, spoke: true}, tick: {hold: 3}, return: true}
            comfort:
              label: "Answer her: \"Hush, I'm here\" (-3 Will, her hold tightens hard)"
              if: foe == 'mother'
              text: [cycle: ["Say it again. Her arms go slack, because I have left them and gone into you.", "Again. Oh, again. I am in up to the shoulders."]]
              set: {spoke: true}
              add: {will: -3}
              tick: {hold: 3}
            flee:
              label: "{foe == 'mother': Run for the gate with her on you (-3 Warmth, her hold tightens very hard)|Run while you can (-3 Warmth)}"
              if: move == 'slack' and warmth > 3
              needs: not close
              why: I have the legs, lamb, and I would rather stay.
              set: {result: fled}
              add: {warmth: -3}
              return: true
