description: A newly made Wanderer, who never saw the Lantern, crawls under the walker
crew: [new]
steps:
  - recall_the_inquiry
  - stand_a_drink
  - work_for_beds
  - {choose: sit_the_watch, outcome: success}
  - dig_for_him
  - swap_with_sister
  - spare_her
  - promise_soon
  - {choose: size_her_up, outcome: success}
  - ask_about_ninety
  - {choose: see_the_gang, see: Mrs Achterberg, not_see: Lantern}
  - sound_it_yourself
  - see_the_ship
  - {choose: wake_the_ship, outcome: success}
  - count_the_lights
  - go_out
  - ask_about_home
  - {choose: take_the_culvert, outcome: success}
  - drive
  - {choose: hug_the_cliff, outcome: success}
  - go_round
  - {outcome: won}
  - hurry_her
  - {choose: argue_with_usher, outcome: success}
  - {choose: show_the_articles, see: It's a hobby}
  - {choose: turn_it_round, outcome: failure}
  - let_her_speak
  - ask_berit
  - make_her_master
  - {choose: move_him_up, see: she was still nineteen, not_see: Lantern}
ending: afloat
