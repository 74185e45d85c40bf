description: The crew steal the pump, and fight their way past two walkers
at: offcut
set: {port: offcut, sent_to_offcut: true}
steps:
  - work_at_offcut
  - pump_notice
  - pump_slack
  - pump_chain
  - {choose: pump_fight, outcome: won, expect: pump == 'aboard'}
