description: Kiln tunes the coil in person, at Hush
at: aboard
set: {port: hush}
steps:
  - make_a_call
  - {choose: call_kiln, expect: coil == 'tuned' and favour_asked, see: comes up to the dock}
