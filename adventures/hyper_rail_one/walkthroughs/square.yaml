description: Deacon stays behind, is not spoken of by name again, and is bought back with the whole take.
crew: [magpie, deacon]
at: loot
steps:
  - {choose: payroll, outcome: success}
  - leave
  - off_hook
  - wait
  - tube
  - let_ring
  - {choose: stand, outcome: won}
  - walk_on
  - stay_behind
  - deacon
  - {expect: deacon.lost and captured == 1}
  - {choose: zuzu, outcome: success}
  - {not_see: Deacon}
  - bail
  - {expect: credits == 0}
ending: square
