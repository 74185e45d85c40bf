description: The forgery is missed, and the plots go in as a rumour
at: plots_tower
set: {port: lantern, lantern_fate: sold}
steps:
  - {choose: plots_compute, outcome: failure}
  - plots_query_dorcas
  - {choose: plots_send_rumour, expect: "plots == 'doubted' and lead_lantern"}
