about: Ace alone escapes by pod, and talks Umbral across the holes in his case
crew: [ace]
steps:
  - dock_at_once
  - pay_osk
  - promise_nothing
  - {outcome: failure}
  - play_coy
  - visit_registry
  - {choose: read_the_lease, outcome: success}
  - visit_bunks
  - {choose: break_in, outcome: success}
  - {choose: go_down, outcome: success}
  - decline_politely
  - show_the_pass
  - leave_him
  - {choose: time_the_pulse, outcome: success}
  - {choose: go_in, outcome: success}
  - save_it_for_ibbot
  - {choose: carry_the_core, outcome: success}
  - {outcome: success}
  - run_for_the_pod
  - {choose: fly_the_pod, outcome: success}
  - {expect: ganymede == 2, see: It is Sool}
  - take_it_to_holt
  - let_ibbot_read
  - {choose: go_back_for_joss, outcome: success}
  - call_umbral
  - {choose: report_a_crime, outcome: success}
  - send_the_log
  - concede_the_hands
  - concede_the_money
  - concede_the_cost
  - cite_the_clause
  - {choose: use_the_secret, outcome: success}
  - waive_the_fee
  - {choose: ask_for_her_answer, outcome: success}
  - supper_with_osk
  - {expect: fitter_rescued and credits == 2300}
ending: saved
