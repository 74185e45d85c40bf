description: Tull tells his first lie
crew: [edda, tull]
at: tollgate
set: {days: 55, reckoned: 55, port: tollgate, tull_tale: summoned}
steps:
  - tull_hearing
  - tull_rehearse
  - {choose: tull_lie, outcome: success, expect: tull_tale == 'lied' and not tull.bane.cannot_tell_a_lie}
