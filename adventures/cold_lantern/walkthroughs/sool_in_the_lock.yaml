description: Sool is shut in his own airlock, and Echo closes the last hole in the case
crew: [echo, bram]
at: chase
set: {runner: Korr, sool_fate: at_large, favours: 5, bram_sore: true}
steps:
  - {choose: raise_the_dock, outcome: failure}
  - {choose: jam_the_lock, outcome: success}
  - hedge_supper
  - ask_about_the_catch
  - say_nothing
  - mend_with_bram
  - {choose: turn_sool, outcome: failure}
  - take_it_to_holt
  - call_umbral
  - wait_on_hold
  - concede_the_damage
  - {choose: argue_the_money, outcome: success}
  - {choose: argue_the_cost, outcome: success}
  - {choose: let_echo_sign, outcome: success}
  - {outcome: success}
  - give_your_name
  - {choose: drink_with_holt, see: paint store}
ending: saved
