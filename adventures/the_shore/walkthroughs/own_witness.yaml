# A walkthrough cannot name a made character in `set`, so Edda stands in for one who has no goal.
description: The witness is found at Hush
crew: [edda]
at: hush
set: {port: hush, own: edda, own_tale: told}
steps:
  - own_witness
  - {choose: own_scrub, expect: "own_tale == 'witnessed'"}
