description: The core goes up in the lift, and Sool drops it out of an airlock
crew: [echo, ace]
steps:
  - dock_at_once
  - declare_distress
  - ask_osk
  - promise_nothing
  - {outcome: failure}
  - ask_about_guards
  - play_coy
  - search_the_lad
  - go_down
  - tell_him_straight
  - {choose: stay_standing, outcome: success}
  - decline_politely
  - study_the_plan
  - ask_holt_why
  - {choose: let_ace_answer, outcome: success}
  - raid_the_lockers
  - leave_him
  - ignore_the_charge
  - send_echo
  - save_it_for_ibbot
  - {choose: carry_the_core, outcome: success}
  - keep_it_quiet
  - {choose: keep_to_the_wall, expect: forewarned}
  - slide_it_over
  - {choose: race_the_lift, outcome: failure}
  - {choose: dive_for_the_core, outcome: failure}
  - strip_the_dock
  - {expect: ganymede == 4 and lantern_fate == 'lost'}
ending: core_failed
