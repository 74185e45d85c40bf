description: A newly made Wanderer, who never saw the Lantern, refuses Rusk and crawls under the walker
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
  - {choose: ask_about_ninety, scene: the_file}
  - refuse_rusk
  - {choose: see_the_gang, see: Mrs Achterberg, not_see: Lantern}
  - sound_it_yourself
  - {choose: splice_the_line, outcome: failure}
  - see_the_ship
  - {choose: wake_the_ship, outcome: success}
  - count_the_lights
  - side_with_freedom
  - go_out
  - ask_about_home
  - {choose: take_the_culvert, outcome: success}
  - {choose: drive_the_river, outcome: success}
  - {choose: hug_the_cliff, outcome: success}
  - go_round
  - {outcome: won}
  - hurry_her
  - {choose: let_her_prove_it, outcome: success, see: This is a feud}
  - {choose: stand_on_your_record, outcome: failure}
  - {choose: let_her_speak, outcome: success}
  - ask_berit
  - make_her_master
  - {choose: move_him_up, see: she was still nineteen, not_see: Lantern}
ending: afloat
