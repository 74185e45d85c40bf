description: The owners of the Sleepers pay a surety, and ride the flood
at: candlemas
set: {port: candlemas, ruling: claimed}
steps:
  - work_at_candlemas
  - flood
  - not_offered: flood_promise
  - flood_surety
  - flood_ride
  - {choose: flood_chain, outcome: success}
  - {choose: flood_take_bucket, expect: flood == 'afloat' and not flood_brink_drowned}
