description: Edda alone cracks the pump, and drops it
crew: [edda]
at: pump_offer
set: {port: offcut}
steps:
  - pump_sand
  - {choose: pump_go, outcome: failure}
  - {choose: pump_fight, outcome: fled, expect: pump == 'lost'}
