description: Nib and Bettany were left to drown, so nobody is on the rope when the breath runs out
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
  - {see: [behind them stood Nib, Bettany's knock, eggshell]}
  - {choose: fight, outcome: failure}
  - wait
  - take_message
  - best_first
  - {not_offered: [call_friend, call_maren, call_tib]}
  - stand_alone
  - {not_offered: [default, usurp]}
  - {choose: tell, outcome: failure}
  - {choose: give_nothing, see: [one silver bubble, You had brought it back]}
ending: called_in
