description: Number 118 answers two questions, and is let sleep
at: noon
set: {port: noon}
steps:
  - work_at_noon
  - ornament_notice
  - ornament_ask_maid
  - ornament_where
  - {choose: ornament_anyone}
  - {choose: ornament_cut, outcome: success}
  - {choose: ornament_hush, expect: ornament == 'asleep' and sent_to_candlemas}
