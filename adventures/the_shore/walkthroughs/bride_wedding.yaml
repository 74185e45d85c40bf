description: The bride is grafted at Candlemas
at: candlemas
set: {port: candlemas, bride: lit}
steps:
  - bride_deliver
  - {choose: bride_graft, outcome: success, expect: bride == 'grafted'}
