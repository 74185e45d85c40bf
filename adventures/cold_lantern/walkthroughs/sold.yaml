about: Bram alone shoots his way in, holds the landing, and sells, which breaks two promises
crew: [bram]
steps:
  - dock_at_once
  - ask_osk
  - promise_pim
  - {outcome: failure}
  - take_it_openly
  - {expect: ganymede == 2}
  - visit_osk
  - promise_osk
  - visit_relay
  - call_ridge
  - call_steelshield
  - hang_up
  - {choose: go_down, outcome: failure}
  - cash_the_chit
  - {choose: bluff, outcome: failure}
  - {choose: draw_on_them, outcome: won}
  - {expect: ganymede == 3 and holt_minds}
  - {choose: leave_him, outcome: success}
  - {choose: go_in, outcome: failure}
  - {expect: not bram.maimed}
  - save_it_for_ibbot
  - {choose: carry_the_core, outcome: success}
  - {choose: offer_a_way_out, outcome: success}
  - {outcome: failure}
  - {choose: haggle_with_sool, outcome: success}
  - sell_the_core
  - tell_osk
  - {expect: debt_cleared and promise_broken and ganymede == 4 and credits == 13000, see: have the suit back}
ending: sold
