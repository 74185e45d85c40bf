description: The master who was sent away has chained the sluice, and the mill is lost with nobody in it
steps:
  - pledge_mill
  - none
  - tell_tib
  - take_knife
  - {choose: soldier, dice: [6, 6]}
  - {choose: dive, dice: [6, 6]}
  - {dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: ask, dice: [6, 6]}
  - {dice: [6, 6]}
  - dismiss
  - leave
  - {choose: sitter, not_offered: eel_boat}
  - stay_dry
  - go_home
  - page_of_law
  - ask_her
  - cut_reeds
  - {see: He had chained the wheel}
  - {choose: sluice, dice: [4, 3], expect: breath == 2}
  - {choose: rack, outcome: failure}
  - take_message
  - best_first
  - stand_alone
  - default
  - {choose: go_halves, see: [they all got out, You never saw Godden again]}
ending: forfeit
