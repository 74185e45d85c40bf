description: On the dead ring, the plots are sold and the lead is lost
at: plots_tower
set: {port: lantern, lantern_fate: sold}
steps:
  - {choose: plots_compute, outcome: failure}
  - plots_query_dorcas
  - {choose: plots_sell, expect: "plots == 'sold' and not lead_lantern"}
