description: The graves at Wellhead point to Hush
at: candlemas
set: {port: candlemas, sent_to_candlemas: true}
steps:
  - work_at_candlemas
  - cots
  - {choose: cots_empty, outcome: success, expect: cots == 'hunting' and cots_knows_valve}
