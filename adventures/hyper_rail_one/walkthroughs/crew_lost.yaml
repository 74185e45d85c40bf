description: A lone bandit loses the duel badly, and then the fight.
crew: [deacon]
at: marshal
steps:
  - {choose: duel, dice: [1, 1]}
  - {expect: deacon.health == 3}
  - {choose: "attack:marshal", dice: [3, 3]}
  - {dice: [6, 6, 6]}
  - {dice: [1, 2]}
ending: crew_lost
