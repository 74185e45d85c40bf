description: A made character calls a contact, and stops the lift for a goal
crew: [new]
at: relay
set: {sool_fate: at_large}
steps:
  - call_contact
  - {choose: call_around, outcome: success}
  - refuse_a_seat
  - go_down
  - tell_him_tomorrow
  - {choose: drink_the_tea, outcome: success}
  - ask_what_he_gets
  - decline_politely
  - do_the_sums
  - {choose: ask_holt_why, scene: deck_seven}
  - {choose: make_a_dash, outcome: success}
  - {expect: goal_met, scene: checkpoint}
