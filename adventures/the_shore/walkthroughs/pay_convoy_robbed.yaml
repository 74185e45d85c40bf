description: Spoons gets the boxes
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - wages_notice
  - {choose: wages_hand_over, expect: sent_to_tollgate and wages == 'robbed'}
