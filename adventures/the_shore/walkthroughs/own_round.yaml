description: The Round is finished too late to swear, and a Bane is lost
crew: [edda]
at: lantern
set: {days: 55, reckoned: 55, port: lantern, own: edda, own_tale: witnessed}
steps:
  - own_round
  - {choose: own_walk, outcome: failure}
  - {choose: own_stay_with_it, expect: "own_tale == 'late' and not edda.bane.a_century_out_of_step"}
