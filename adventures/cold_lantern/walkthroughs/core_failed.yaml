about: The core goes up in the lift, and Sool drops it out of an airlock
crew: [echo, ace]
steps:
  - dock_at_once
  - ask_osk
  - promise_nothing
  - {outcome: failure}
  - play_coy
  - {choose: go_down, outcome: success}
  - decline_politely
  - {choose: let_ace_answer, outcome: success}
  - leave_him
  - {choose: time_the_pulse, outcome: success}
  - go_in
  - echo
  - save_it_for_ibbot
  - {choose: carry_the_core, outcome: success}
  - {outcome: success}
  - slide_it_over
  - {choose: race_the_lift, outcome: failure}
  - {choose: dive_for_the_core, outcome: failure}
  - strip_the_dock
  - {expect: ganymede == 4 and lantern_fate == 'lost'}
ending: core_failed
