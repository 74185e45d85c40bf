description: The Round is walked at the third try, and a Bane is lost
crew: [edda]
at: lantern
set: {port: lantern, own: edda, own_tale: witnessed}
steps:
  - own_round
  - {choose: own_walk, outcome: failure}
  - {choose: own_stay_with_it, expect: "own_tale == 'walked' and not edda.bane.a_century_out_of_step"}
