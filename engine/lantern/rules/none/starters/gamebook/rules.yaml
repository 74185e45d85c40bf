# Rules for a gamebook: Skill, Stamina, Luck, combat and provisions.
# To use them in another story, copy this file there and write `include: rules.yaml`.
# The next line stops warnings about any of them that your story does not use.
# lantern: allow-in-file unused-routine, unused-choice, unused-variable, unset-variable

vars:
  skill: {max: 12, name: Skill, show: bar}
  stamina: {max: 24, name: Stamina, show: bar, out_of: full_stamina}
  full_stamina: {max: 24}
  luck: {max: 12, name: Luck, show: bar}
  provisions: {start: 2, max: 10, name: Provisions, show: sheet, description: A meal gives back 4 Stamina.}
  weapon: {max: 3, name: Weapon}    # added to your attacks. Set it where you `give` or `take` a weapon
  lucky: false
  damage: {max: 24}
  foe: {type: text}                 # as it starts a sentence: The troll, or King Orm
  foe_skill: {max: 12}
  foe_stamina: {max: 24}
  can_escape: false
  escaped: false

routines:
  roll_stats:                   # call this once, at the start
    steps:
      - roll: {name: Skill, dice: 1D6 + 6, into: skill}
      - roll: {name: Stamina, dice: 2D6 + 12, into: stamina}
      - roll: {name: Luck, dice: 1D6 + 6, into: luck}
      - set: {full_stamina: stamina}

  test_luck:                    # afterwards, ask `if: lucky`. Each test uses up a point
    roll:
      name: Test your Luck
      dice: 2D6
      at_most: luck
      success: {set: {lucky: true}, add: {luck: -1}}
      failure: {set: {lucky: false}, add: {luck: -1}}

  hurt:                         # set `damage`, and call this. A plain `add` to Stamina never kills, even at 0
    add: {stamina: -damage}
    branch:
      - {if: stamina == 0, end: dead}

  wound_foe:
    add: {foe_stamina: -damage}
    branch:
      - {if: foe_stamina == 0, text: "{foe} is slain."}
      - {text: "{foe} is wounded."}

  combat:                       # set `foe`, `foe_skill` and `foe_stamina`, and call this. It comes back if you live
    set: {escaped: false}       # to allow a way out, set `can_escape` too, and afterwards ask `if: escaped`
    steps:
      - repeat:
          while: foe_stamina > 0 and not escaped
          text: "{foe} has Skill {foe_skill} and Stamina {foe_stamina}."
          choices:
            strike:
              label: Strike for 2 damage
              roll:
                name: Attack
                dice: 2D6 + skill + weapon
                against: 2D6 + foe_skill
                opponent: "{foe}"
                success: {set: {damage: 2}, call: wound_foe}
                tie: {text: Neither of you gives ground.}
                failure: {text: "{foe} wounds you.", set: {damage: 2}, call: hurt}
            lunge:
              label: Lunge for 4 damage, using up 1 Luck
              steps:
                - call: test_luck
                - branch:
                    - {if: lucky, set: {damage: 4}, call: wound_foe}
                    - {text: "{foe} wounds you.", set: {damage: 3}, call: hurt}
            escape:
              label: Escape, and take 2 damage as you turn
              if: can_escape
              set: {escaped: true, damage: 2}
              call: hurt
      - set: {can_escape: false}

shared_choices:
  eat:                          # write `offer: [eat]` wherever it is safe to stop
    label: Eat a meal
    if: provisions > 0 and stamina < full_stamina
    set:
      stamina: min(stamina + 4, full_stamina)
    add: {provisions: -1}

endings:
  dead: {title: Your Adventure Ends Here, text: "Your Stamina is spent. Somebody else will find your pack."}
