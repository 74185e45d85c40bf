description: A failed funeral, and a shot from the Admiral's gun
at: fruit
set: {disgraced: true}
steps:
  - funeral
  - {choose: mourn, outcome: success}
  - {choose: sample, outcome: failure}
  - {choose: haul, see: in disgrace already}
  - {choose: cannon, outcome: success}
ending: moved
