description: The pawnbroker is told the truth, and hands over his key
at: candlemas
set: {port: candlemas}
steps:
  - work_at_candlemas
  - garrity
  - {choose: garrity_haggle, outcome: success}
  - garrity_gift
  - garrity_yes
  - {choose: garrity_stay, expect: sent_to_lantern and welcome_candlemas}
