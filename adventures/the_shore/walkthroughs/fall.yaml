description: Both fitters are dug out of the Tenth
at: hush
set: {port: hush}
steps:
  - work_at_hush
  - fall_notice
  - {choose: fall_buy_props, outcome: success}
  - {choose: fall_go_on, outcome: success}
  - {choose: fall_cut, outcome: success}
  - {choose: fall_say_age, expect: fall == 'both' and has.fall_pliers}
