description: A scholar takes on the goose-girl's debt, and lays the lie at her door
steps:
  - pledge_finger
  - none
  - spare_tib
  - take_stocking
  - {choose: scholar, dice: [6, 6]}
  - {choose: share_blame, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: commentary, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: move_on, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: concur, dice: [6, 6]}
  - leave
  - go_home
  - better_lie
  - take_her_debt
  - see_wick
  - {choose: sluice, outcome: failure}
  - bribe
  - take_speech
  - best_friend
  - call_mother
  - {choose: cheat, outcome: success}
  - {choose: blame_girl, see: The geese came home by themselves}
ending: cheated
