about: Echo alone gives up the core, gets it back, and takes it to Tollgate
crew: [echo]
steps:
  - dock_at_once
  - ask_osk
  - promise_nothing
  - {outcome: failure}
  - play_coy
  - visit_relay
  - call_kiln
  - call_moose
  - hang_up
  - {choose: go_down, outcome: success}
  - pour_it_out
  - {choose: out_paper_him, outcome: success}
  - {choose: dig_him_out, outcome: success}
  - {choose: drop_the_hatch, outcome: success}
  - go_in
  - {choose: read_the_core, outcome: success}
  - {choose: carry_the_core, outcome: success}
  - {outcome: success}
  - slide_it_over
  - {choose: stop_the_lift, outcome: success}
  - take_it_to_tollgate
  - {choose: stare_him_down, outcome: success}
  - {choose: take_a_share, outcome: success}
  - {dice: [6, 5]}
  - {expect: debt_cleared and promise_broken, see: Echo has not opened it}
ending: walked
