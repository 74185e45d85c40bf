description: The crew read the pear, buy the hatbox and keep the odd one
at: land_at_noon
set: {port: noon}
steps:
  - {draw: quiet_quay}
  - work_at_noon
  - pears_notice
  - {choose: pears_study, outcome: success}
  - pears_lot_three
  - {choose: pears_flinch, outcome: success}
  - {choose: pears_pocket, expect: pears == 'served' and lead_noon and has.pears_one}
