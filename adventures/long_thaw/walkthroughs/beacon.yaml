description: A made Wanderer takes Rusk's offer, loses to the walker, names Pemberly and takes the money
crew: [new]
at: the_file
steps:
  - take_the_beacon
  - see_the_porter
  - promise_pemberly
  - {choose: man_the_pump, outcome: success}
  - use_the_relay
  - {choose: call_a_lawyer, outcome: failure}
  - side_with_freedom
  - go_out
  - ask_about_home
  - {choose: take_the_culvert, outcome: failure}
  - {outcome: lost}
  - wait_for_dark
  - drive
  - {choose: hug_the_cliff, outcome: success, see: following Rusk's beacon}
  - {outcome: fled}
  - let_her_be
  - wait_for_morning
  - {choose: let_her_prove_it, outcome: failure}
  - name_pemberly
  - {choose: stand_with_her, outcome: failure}
  - {choose: beat_her_down, outcome: failure, see: fifteen years each}
  - sign_with_rusk
  - {choose: lift_at_once, see: [fifteen and a half, you gave him your word]}
ending: signed
