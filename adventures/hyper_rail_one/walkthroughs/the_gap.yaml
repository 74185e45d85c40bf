description: Each job at the gap ties up a bandit, and one who rolls badly at the jump is captured.
crew: [magpie, tuesday, biscuit]
at: the_gap
steps:
  - shoot_lamp
  - {choose: tuesday, outcome: success}
  - trick_door
  - {choose: magpie, outcome: success}
  - {expect: tuesday.consequence.hands_full and magpie.consequence.hands_full}
  - leap
  - {choose: biscuit, dice: [1, 1, 2, 2]}
  - {expect: biscuit.lost and not anyone.consequence.hands_full, scene: vault_door}
