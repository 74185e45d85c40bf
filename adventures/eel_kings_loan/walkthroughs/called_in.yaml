description: With no friend on the bank, two failures are one too many
steps:
  - pledge_finger
  - none
  - blame_tib
  - take_knife
  - {choose: rogue, dice: [6, 6]}
  - {choose: run, dice: [6, 6]}
  - leave
  - sitter
  - stay_dry
  - go_home
  - eat_egg
  - take_her_debt
  - cut_reeds
  - {choose: fight, outcome: failure}
  - wait
  - take_message
  - best_first
  - {not_offered: [default, usurp]}
  - {choose: tell, outcome: failure, see: one silver bubble}
ending: called_in
