description: Bram says what he is for
at: armistice
set: {days: 55, reckoned: 55, port: armistice, moth: heard}
steps:
  - moth_warden
  - moth_pass_only
  - {choose: moth_walk, outcome: success}
  - {choose: moth_for_door, outcome: success}
  - {choose: moth_leave, expect: not bram.bane.lost_my_north_star and bram.bane.wont_leave_anyone_behind}
