description: Edda alone brings back the core and no evidence, and Umbral says no
crew: [edda]
steps:
  - dock_at_once
  - declare_distress
  - ask_osk
  - promise_nothing
  - {choose: pass_the_song, outcome: failure}
  - play_coy
  - search_the_lad
  - visit_osk
  - promise_osk
  - go_down
  - tell_him_straight
  - {choose: stay_standing, outcome: success}
  - decline_politely
  - study_the_plan
  - ask_holt_why
  - {choose: bluff, outcome: success}
  - raid_the_lockers
  - leave_him
  - bypass_the_loop
  - {choose: go_in, outcome: failure}
  - save_it_for_ibbot
  - sledge_the_core
  - {choose: keep_it_quiet, outcome: success}
  - {choose: bluff_korr, outcome: success}
  - accept_supper
  - ask_about_the_people
  - look_left
  - take_it_to_holt
  - call_umbral
  - wait_on_hold
  - {choose: argue_the_damage, outcome: failure}
  - {choose: argue_the_hands, outcome: failure}
  - {choose: argue_the_money, outcome: failure}
  - {choose: argue_the_cost, outcome: success}
  - {choose: ask_for_her_answer, outcome: failure}
  - stay_with_the_rest
ending: evacuated
