about: Edda alone brings back the core and no evidence, and Umbral says no
crew: [edda]
steps:
  - dock_at_once
  - ask_osk
  - promise_nothing
  - {choose: pass_the_song, outcome: failure}
  - play_coy
  - visit_osk
  - promise_osk
  - {choose: go_down, outcome: success}
  - decline_politely
  - {choose: bluff, outcome: success}
  - leave_him
  - {choose: go_in, outcome: failure}
  - save_it_for_ibbot
  - {choose: sledge_the_core, outcome: success}
  - {choose: bluff_korr, outcome: success}
  - take_it_to_holt
  - call_umbral
  - wait_on_hold
  - {choose: argue_the_damage, outcome: failure}
  - {choose: argue_the_hands, outcome: failure}
  - {choose: argue_the_money, outcome: failure}
  - {choose: argue_the_cost, outcome: success}
  - ask_for_her_answer
  - stay_with_the_rest
ending: evacuated
