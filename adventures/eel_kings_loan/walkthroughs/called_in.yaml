description: With no friend on the bank, two failures are one too many
steps:
  - pledge_finger
  - none
  - {choose: rogue, dice: [6, 6]}
  - {choose: run, dice: [6, 6]}
  - leave
  - go_home
  - {choose: fight, outcome: failure}
  - wait
  - {not_offered: [default, usurp]}
  - {choose: tell, outcome: failure, see: one silver bubble}
ending: called_in
