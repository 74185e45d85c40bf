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
  - soldier
  - {expect: actor.rank == 4}
  - {choose: press_on, dice: [6, 6]}
  - leave
  - go_home
  - go_quietly
  - wait
  - {choose: default, see: They find his hat}
ending: forfeit
