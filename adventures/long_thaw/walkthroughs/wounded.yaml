description: Echo draws the gun off Berit, and her wounds last until she spends a day on them
crew: [echo]
at: the_yard
steps:
  - go_at_dawn
  - {choose: talk_him_up, outcome: failure}
  - {outcome: success}
  - {choose: pull_the_handle, outcome: success}
  - {choose: draw_its_fire, expect: sore and nerve == 3}
  - {choose: talk_him_down, outcome: success}
  - {choose: send_him_in, scene: garage, expect: sore}
  - {choose: dress_the_wounds, expect: not sore and ice == 1}
