description: Echo is heard again at Hush
at: hush
set: {days: 55, reckoned: 55, port: hush, ninth: shard}
steps:
  - ninth_home
  - ninth_show
  - {choose: ninth_dive, outcome: success}
  - ninth_call
  - {choose: ninth_plead, outcome: success, expect: not echo.bane.tarnished_reputation}
