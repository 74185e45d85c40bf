description: Deacon is given to the Marshal, and is bought back with the whole take.
crew: [magpie, deacon]
at: loot
steps:
  - {choose: payroll, outcome: success}
  - leave
  - call_it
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
  - bail
  - {expect: credits == 0, see: Deacon ate clear through to the pie}
ending: square
