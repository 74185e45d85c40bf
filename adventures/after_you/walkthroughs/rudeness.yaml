description: The rude short cuts cost no time
at: fruit
set: {thaw: 0}
steps:
  - haul
  - {choose: gunnery, expect: disgraced and thaw == 0}
  - {choose: pull, outcome: failure}
  - propose
  - no_time
  - {choose: rival, outcome: failure}
  - thread
  - {choose: saw, expect: thaw == 6}
  - {choose: full_ahead, outcome: success, see: her mother's fins}
ending: threaded
