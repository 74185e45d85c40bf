description: Edda is warned, stays out in the yard, and dies there
crew: [edda]
at: the_yard
steps:
  - go_at_dawn
  - {choose: talk_him_up, outcome: failure}
  - {choose: lure_it, outcome: failure, expect: edda.wounded and edda.shaken}
  - {choose: pull_the_handle, outcome: failure}
  - stay_out
ending: crew_lost
