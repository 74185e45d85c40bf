description: The crew lets the breaker have Dab, and Bram does not forgive it
at: standoff
set: {due: 14200, has.core: true, sool_fate: at_large}
steps:
  - {choose: open_fire, outcome: success}
  - {choose: use_the_moment, see: alive for five}
  - {choose: read_its_plate, outcome: success}
  - {outcome: won, expect: witness == 'Korr' and dab_dead}
  - accept_supper
  - say_nothing
  - {not_offered: mend_with_bram}
  - look_left
  - take_it_to_holt
  - back_ace
  - let_ibbot_read
  - {choose: report_a_crime, outcome: failure}
  - {choose: argue_the_hands, outcome: success}
  - concede_the_cost
  - {choose: waive_the_fee, outcome: success}
  - give_holts_name
  - {choose: supper_with_osk, expect: promise_broken, see: [never charged, what you asked of him, PROPERTY OF CARROW MUTUAL]}
ending: saved
