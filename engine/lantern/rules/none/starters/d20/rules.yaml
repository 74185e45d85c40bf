# Rules for a d20 game: rolled scores, checks against a difficulty, advantage, and fights for hit points.
# To use them in another story, copy this file there and write `include: rules.yaml`.
# The next line stops warnings about any of them that your story does not use.
# lantern: allow-in-file unused-routine, unused-choice, unset-variable

vars:
  strength: {start: 10, min: 3, max: 20, name: Strength, show: sheet}
  dexterity: {start: 10, min: 3, max: 20, name: Dexterity, show: sheet}
  charisma: {start: 10, min: 3, max: 20, name: Charisma, show: sheet}
  armour: {start: 13, max: 25, name: Armour, show: bar}
  hp: {start: 12, max: 30, name: Hit points, show: bar, out_of: full_hp}
  full_hp: {start: 12, max: 30}
  potions: {start: 1, max: 9, name: Potions, show: sheet}
  rolling: {type: text, start: Check}                                 # what the player sees a check called
  task: {type: text}                                                  # what is tried, unless a choice's label says so
  risk: {type: text}                                                  # what failure means, in your own words
  bonus: {start: 0, min: -5, max: 10}
  difficulty: {max: 30}
  edge: {start: none, options: [none, advantage, disadvantage]}       # set it before a check; it lasts for one
  passed: false
  critical: false
  damage: {max: 30}
  healing: {max: 30}
  foe: {type: text}                                                   # as it starts a sentence: The ogre, or King Orm
  foe_armour: {max: 25}
  foe_attack: {max: 10}
  foe_hp: {max: 60}
  foe_dice: {start: 1, max: 6}                                        # how many D6 of damage it deals
  exposed: false

conditions:                     # numbers that are worked out each time: a score of 14 or 15 gives +2
  str_mod: (strength - 10) / 2
  dex_mod: (dexterity - 10) / 2
  cha_mod: (charisma - 10) / 2

routines:
  roll_scores:                  # call this once, at the start. 4D6kh3 keeps the highest three dice of four
    steps:
      - roll: {name: Strength, dice: 4D6kh3, into: strength}
      - roll: {name: Dexterity, dice: 4D6kh3, into: dexterity}
      - roll: {name: Charisma, dice: 4D6kh3, into: charisma}
      - text: |
          Your modifiers are Strength {str_mod >= 0: +}{str_mod}, Dexterity {dex_mod >= 0: +}{dex_mod} and
          Charisma {cha_mod >= 0: +}{cha_mod}.

  check:                        # set `rolling`, `bonus` and `difficulty`, call this, and then ask `if: passed`
                                # set `task` and `risk` too, and the player reads them before the roll
    set: {passed: false, critical: false}
    steps:
      - branch:
          - if: edge == 'none'
            roll: &check        # &check names this roll, and <<: *check below borrows the rest of it
              name: "{rolling}"
              task: "{task}"
              dice: D20 + bonus
              at_least: difficulty
              success: {set: {passed: true}}
              failure: {label: "{risk}"}
              critical: {natural: 20, set: {passed: true, critical: true}}    # a 20 on the die always passes,
              fumble: 1                                                       # and a 1 always fails
          - if: edge == 'advantage'
            roll: {<<: *check, name: "{rolling} with advantage", dice: 2D20kh1 + bonus}     # keep the higher
          - roll: {<<: *check, name: "{rolling} with disadvantage", dice: 2D20kl1 + bonus}  # keep the lower
      - set: {rolling: Check, task: "", risk: "", edge: none}

  hurt:                         # set `damage`, or roll into it, and call this. A plain `add` to `hp` never kills
    add: {hp: -damage}
    branch:
      - {if: hp == 0, end: fallen}

  heal:                         # likewise with `healing`
    set:
      hp: min(hp + healing, full_hp)

  fight:                        # set the five `foe` variables, and call this. It comes back if you win
    repeat:
      text: "{foe} has {foe_hp} hit {foe_hp: point|points}."
      steps:
        - set: {rolling: Attack, bonus: str_mod, difficulty: foe_armour, risk: You miss}
          choices:
            attack: {label: Attack, set: {exposed: false}, call: check}
            all_out:
              label: Attack wildly, for advantage on both sides
              set: {exposed: true, edge: advantage}
              call: check
        - branch:
            - {if: critical, roll: {name: Double damage, dice: 2D8 + str_mod, into: damage}}
            - {if: passed, roll: {name: Damage, dice: D8 + str_mod, into: damage}}
            - {set: {damage: 0}}
        - add: {foe_hp: -damage}
          branch:
            - {if: foe_hp == 0, return: true}
            - {if: exposed, set: {edge: advantage}}
        - set:
            rolling: "{foe}'s attack"
            task: "{foe} tries to hit you"
            risk: You are unhurt
            bonus: foe_attack
            difficulty: armour
          call: check
        - branch:
            - {if: critical, roll: {name: Double damage, dice: (foe_dice * 2)D6, into: damage}}
            - {if: passed, roll: {name: Damage, dice: (foe_dice)D6, into: damage}}
            - {set: {damage: 0}}
        - call: hurt

shared_choices:
  drink:                        # write `offer: [drink]` wherever it is safe to stop
    label: Drink a healing potion
    if: potions > 0 and hp < full_hp
    add: {potions: -1}
    steps:
      - roll: {name: Healing, dice: 2D4 + 2, into: healing}
      - call: heal

endings:
  fallen: {title: Fallen, text: "You are out of hit points. The song about this will be a short one."}
