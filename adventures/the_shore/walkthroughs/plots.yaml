description: The heading is worked out, and the redrawn plot is caught
at: lantern
set: {port: lantern, lantern_fate: saved}
steps:
  - work_at_lantern
  - plots
  - {choose: plots_work_it, text: "110"}
  - plots_query_wind
  - {choose: plots_send_seven, expect: "plots == 'sworn' and lead_lantern and leads == 1"}
