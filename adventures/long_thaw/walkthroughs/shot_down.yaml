description: Ace retreats from the walker, wrecks the ambulance, and carries Berit the rest of the way
crew: [ace]
at: the_yard
steps:
  - {choose: go_at_dawn, outcome: fled, expect: under_fire}
  - {choose: fly, expect: vehicle.ambulance.damaged}
  - {choose: fly_fast, outcome: failure}
  - {choose: stall_turn, outcome: failure}
  - {choose: thread_it, outcome: failure}
  - {choose: under_the_falls, outcome: failure, scene: on_foot}
  - {choose: carry_her, outcome: success, scene: outfall}
