description: The cow and the dynamite between them settle the Marshal without a roll to hit.
crew: [deacon]
at: marshal
set: {has.cow: true, has.dynamite: true}
steps:
  - fight
  - cow
  - {dice: [1, 1, 2]}
  - dynamite
  - {expect: foe.marshal.down and not deacon.hurt}
  - {choose: zuzu, outcome: success}
  - {expect: credits == 60000}
ending: clean_away
