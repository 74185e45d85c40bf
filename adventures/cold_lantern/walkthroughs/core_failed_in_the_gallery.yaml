description: Noise fills GANYMEDE's clock, and both tries at the crossover fail
crew: [ace]
steps:
  - dock_at_once
  - declare_blankets
  - ask_osk
  - promise_nothing
  - {outcome: failure}
  - ask_for_more
  - take_it_openly
  - {choose: watch_the_lad, outcome: success}
  - go_down
  - tell_him_straight
  - {choose: stay_standing, outcome: success}
  - decline_politely
  - do_the_sums
  - study_the_plan
  - {choose: let_ace_answer, outcome: failure}
  - walk_past
  - raid_the_lockers
  - leave_him
  - ignore_the_charge
  - {expect: ganymede == 4, offered: [rig_the_crossover, haul_the_wheel, stand_clear]}
  - {choose: rig_the_crossover, outcome: failure}
  - {choose: haul_the_wheel, outcome: failure}
  - fill_the_hold
ending: core_failed
