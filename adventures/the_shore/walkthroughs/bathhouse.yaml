description: The boiler bursts, and the crew save Sir Giles and spare the widows
at: tollgate
set: {port: tollgate, sent_to_tollgate: true}
steps:
  - work_at_tollgate
  - steam_notice
  - steam_see_boiler
  - {choose: steam_half_turn, outcome: success}
  - {choose: steam_full_turn, outcome: failure}
  - steam_go_back
  - {choose: steam_spare_widows, expect: steam == 'told' and welcome_tollgate}
