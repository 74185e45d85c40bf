description: The castaway is read rightly, and keeps his secret
at: land_at_candlemas
set: {port: candlemas}
steps:
  - draw: bloom
  - bloom_name_it
  - {text: Shy Tom, see: Shy Tom}
  - work_at_candlemas
  - pod
  - pod_wound
  - pod_boat
  - not_offered: pod_locker
  - {choose: pod_chalk, outcome: success}
  - pod_ask_who
  - {choose: pod_rush, outcome: won}
  - {choose: pod_hide_him, expect: pod == 'nameless' and lead_candlemas and leads == 1}
