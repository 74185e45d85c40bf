description: The queue is worth more than hours, to a crew that it owes
at: concourse
set: {favours: 15}
steps:
  - jump_the_line
  - call_carrow
  - call_steelshield
  - {expect: hours == 0 and favours == 12}
  - visit_clinic
  - {choose: treat_the_ward, outcome: failure}
  - send_for_helpers
  - refuse_a_seat
  - visit_ibbot
  - let_it_lie
  - {choose: read_the_logs, outcome: failure}
  - visit_osk
  - take_a_dosimeter
  - go_down
  - tell_him_straight
  - {choose: stay_standing, outcome: success}
  - cash_the_chit
  - do_the_sums
  - ask_holt_why
  - {choose: find_crawlway, outcome: failure}
  - take_the_stairs
  - read_the_day_book
  - send_for_diggers
  - bypass_the_loop
  - {not_offered: send_echo}
  - power_the_hatch
  - save_it_for_ibbot
  - use_the_ampoule
  - keep_it_quiet
  - {choose: keep_to_the_wall, outcome: success}
  - slide_it_over
  - call_in_the_queue
  - hedge_supper
  - say_nothing
  - mend_with_echo
  - sell_the_core
  - offer_osk_a_berth
  - {choose: let_it_ring, crew: [edda, echo, ace]}
ending: sold
