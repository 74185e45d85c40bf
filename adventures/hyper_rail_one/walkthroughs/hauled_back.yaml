description: A gang that has sworn hauls back a bandit who falls.
crew: [magpie, tuesday, biscuit]
at: the_gap
set: {sworn: true}
steps:
  - shoot_lamp
  - {choose: tuesday, outcome: success}
  - trick_door
  - {choose: magpie, outcome: success}
  - leap
  - {choose: biscuit, dice: [1, 1, 2, 2]}
  - {expect: captured == 0 and mars == 2, see: Magpie let the door go}
