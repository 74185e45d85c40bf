description: The crew find the gap in the chart, and frame the informer
at: offcut
set: {port: offcut}
steps:
  - work_at_offcut
  - unbolt_notice
  - {choose: unbolt_tail, outcome: success}
  - {choose: unbolt_copy, expect: lead_offcut and leads == 1}
  - {choose: unbolt_stand, outcome: won}
  - {choose: unbolt_name_shim, outcome: success, expect: unbolt == 'framed' and jobs_done == 1}
