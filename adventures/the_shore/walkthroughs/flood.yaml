description: The flight fails, and the tractor holds the dyke
at: candlemas
set: {port: candlemas}
steps:
  - work_at_candlemas
  - flood
  - flood_fly
  - {choose: flood_by_eye, outcome: failure}
  - {choose: flood_fight, outcome: won}
  - {choose: flood_leave_bucket, expect: flood == 'afloat' and welcome_candlemas}
