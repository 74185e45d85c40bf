description: Edda is warned, stays out in the yard, and dies there
crew: [edda]
at: the_yard
steps:
  - go_at_dawn
  - {choose: talk_him_up, outcome: failure}
  - {outcome: success, expect: edda.wounded and edda.shaken}
  - {choose: lure_it, outcome: failure}
  - {choose: pull_the_handle, outcome: failure}
  - stay_out
ending: crew_lost
