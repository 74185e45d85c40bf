# Rules for a d20 game: checks against a difficulty, advantage, and fights for hit points.
# To use them in another story, copy this file there and write `include: rules.yaml`.
# The next line stops warnings about any of them that your story does not use.
# lantern: allow-in-file unused-routine, unset-variable

vars:
  strength: {start: 2, min: -5, max: 5, name: Strength, show: sheet}
  dexterity: {start: 3, min: -5, max: 5, name: Dexterity, show: sheet}
  charisma: {start: -1, min: -5, max: 5, name: Charisma, show: sheet}
  armour: {start: 13, max: 25, name: Armour, show: bar}
  hp: {start: 12, max: 12, name: Hit points, show: bar, out_of: 12}
  rolling: {type: text, start: Check}                                 # what the player sees a check called
  bonus: {start: 0, min: -5, max: 10}
  difficulty: {max: 30}
  edge: {start: none, options: [none, advantage, disadvantage]}       # set it before a check; it lasts for one
  passed: false
  critical: false
  damage: {max: 30}
  foe: {type: text}
  foe_armour: {max: 25}
  foe_attack: {max: 10}
  foe_hp: {max: 60}
  exposed: false

routines:
  check:                        # set `rolling`, `bonus` and `difficulty`, call this, and then ask `if: passed`
    set: {passed: false, critical: false}
    steps:
      - branch:
          - if: edge == 'none'
            roll: &check        # &check names this roll, and <<: *check below borrows the rest of it
              name: "{rolling}"
              dice: D20 + bonus
              at_least: difficulty
              success: {set: {passed: true}}
              critical: {natural: 20, set: {passed: true, critical: true}}    # a 20 on the die always passes,
              fumble: 1                                                       # and a 1 always fails
          - if: edge == 'advantage'
            roll: {<<: *check, name: "{rolling} with advantage", dice: 2D20kh1 + bonus}     # keep the higher
          - roll: {<<: *check, name: "{rolling} with disadvantage", dice: 2D20kl1 + bonus}  # keep the lower
      - set: {rolling: Check, edge: none}

  hurt:                         # set `damage`, or roll into it, and call this
    add: {hp: -damage}
    branch:
      - {if: hp == 0, end: fallen}

  fight:                        # set the four `foe` variables, and call this. It comes back if you win
    repeat:
      text: "The {foe} has {foe_hp} hit {foe_hp: point|points}."
      steps:
        - set: {rolling: Attack, bonus: strength, difficulty: foe_armour}
          choices:
            attack: {label: Attack, set: {exposed: false}, call: check}
            all_out:
              label: Attack wildly, for advantage on both sides
              set: {exposed: true, edge: advantage}
              call: check
        - branch:
            - {if: critical, roll: {name: Double damage, dice: 2D8 + strength, into: damage}}
            - {if: passed, roll: {name: Damage, dice: D8 + strength, into: damage}}
            - {set: {damage: 0}}
        - add: {foe_hp: -damage}
          branch:
            - {if: foe_hp == 0, return: true}
            - {if: exposed, set: {edge: advantage}}
        - set: {rolling: "The {foe}'s attack", bonus: foe_attack, difficulty: armour}
          call: check
        - branch:
            - {if: critical, roll: {name: Double damage, dice: 2D6, into: damage}}
            - {if: passed, roll: {name: Damage, dice: D6, into: damage}}
            - {set: {damage: 0}}
        - call: hurt

endings:
  fallen: {title: Fallen, text: "You are out of hit points. The song about this will be a short one."}
