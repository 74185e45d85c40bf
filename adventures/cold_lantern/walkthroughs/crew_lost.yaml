description: Edda, shot at the checkpoint, goes into the hot compartment with no suit
crew: [edda]
steps:
  - dock_at_once
  - declare_blankets
  - ask_osk
  - promise_nothing
  - {choose: pass_the_song, outcome: failure}
  - ask_about_umbral
  - play_coy
  - search_the_lad
  - go_down
  - tell_him_straight
  - {choose: stay_standing, outcome: success}
  - decline_politely
  - study_the_plan
  - ask_holt_why
  - {choose: go_loud, outcome: fled, expect: edda.maimed and edda.shaken}
  - raid_the_lockers
  - leave_him
  - {choose: disarm_the_charge, outcome: success}
  - {see: that could be the end}
  - {choose: go_in, outcome: failure}
ending: crew_lost
