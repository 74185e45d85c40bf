description: The breaker goes through the wall
crew: [edda]
at: twelve_machine
set: {port: lantern, lantern_fate: lost}
steps:
  - {choose: twelve_attack, outcome: lost, expect: "twelve == 'through'"}
