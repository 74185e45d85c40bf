description: The wrong cure kills him, and the crew take the blame
at: candlemas
set: {port: candlemas}
steps:
  - work_at_candlemas
  - pod
  - pod_locker
  - {choose: pod_wash, outcome: failure}
  - pod_pay_off
  - {choose: pod_take_blame, expect: pod_died and lead_candlemas}
