description: Edda bottles the ether, and finds where the walker breathes
crew: [edda]
at: dispensary
set: {days: 2}
steps:
  - {choose: bottle_the_ether, outcome: success}
  - go_out
  - ask_about_home
  - {choose: go_at_dawn, not_offered: gas_it}
  - {choose: talk_him_up, outcome: failure}
  - {outcome: success}
  - {choose: gas_it, outcome: success, see: the walker kneels, scene: last_bolt}
  - {choose: draw_the_last_bolt, expect: sore, scene: walker_down}
