description: The ship melts a spillway
at: candlemas
set: {port: candlemas, ruling: master}
steps:
  - work_at_candlemas
  - flood
  - flood_fly
  - {choose: flood_by_figures, outcome: success}
  - {choose: flood_take_bucket, expect: flood == 'spared'}
