description: A bought captain lets a brother pay
steps:
  - pledge_brother
  - {text: Corisande}
  - {choose: she, dice: [1, 2]}
  - {dice: [3, 3]}
  - {dice: [3, 3]}
  - {dice: [3, 3]}
  - {dice: [3, 3]}
  - {dice: [5, 4]}
  - officer
  - spare_tib
  - take_knife
  - soldier
  - {expect: actor.rank == 4}
  - {choose: press_on, dice: [6, 6]}
  - leave
  - eel_boat
  - {choose: go_down, outcome: success}
  - go_home
  - own_the_lie
  - spend_it
  - tell_mother
  - go_quietly
  - wait
  - take_speech
  - keep_best
  - {choose: default, see: They find his hat}
ending: forfeit
