description: The wrong cure kills him, and the tape is sold
at: candlemas
set: {port: candlemas}
steps:
  - work_at_candlemas
  - pod
  - pod_locker
  - {choose: pod_wash, outcome: failure}
  - {choose: pod_sell_tape, expect: pod_died and not lead_candlemas}
