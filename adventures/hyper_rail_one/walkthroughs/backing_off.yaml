description: A bandit who chooses to fail the jump on 6 to 8 is neither hurt nor captured.
crew: [magpie, tuesday, biscuit]
at: the_gap
steps:
  - shoot_lamp
  - {choose: tuesday, outcome: success}
  - hold_door
  - {choose: magpie, outcome: success}
  - leap
  - {choose: biscuit, dice: [1, 1, 3, 4]}
  - failure
  - {expect: captured == 0 and not biscuit.hurt and alarm == 1, scene: vault_door}
