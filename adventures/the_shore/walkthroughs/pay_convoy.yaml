description: The pay gets through, and is opened
crew: [bram]
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - wages_notice
  - {choose: wages_charge, outcome: won}
  - {choose: wages_spill, outcome: success, expect: sent_to_tollgate and wages == 'opened'}
