description: Sool stuns the crew in the lobby, and once the core is back he does not make his offer again
crew: [bram]
at: two_doors
set: {has.core: true, sool_fate: at_large, sool_mood: angered, offer_heard: true, knows_berth: true}
steps:
  - take_it_to_holt
  - {choose: rush_sool, outcome: failure}
  - {outcome: failure, scene: berth, see: You know my terms}
  - {choose: use_the_baggage_tunnel, see: one buyer fewer, not_see: Osk, not_offered: sell_the_core}
  - take_it_to_tollgate
  - switch_off
  - take_the_cash
  - deny_it
ending: walked
