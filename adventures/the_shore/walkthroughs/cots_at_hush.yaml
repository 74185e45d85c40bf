description: The cot bursts and is held by hand, and the nurse is spared
at: hush
set: {port: hush, cots: hunting}
steps:
  - cots_find_her
  - {choose: cots_mend, outcome: failure}
  - cots_grip
  - cots_cover
  - {choose: cots_squeeze, expect: cots == 'covered' and cots_sleeper == 'sold'}
