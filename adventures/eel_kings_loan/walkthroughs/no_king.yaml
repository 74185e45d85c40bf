description: A soldier saves Godden, learns about ash, is pulled up by the rope once, and wrestles the King
steps:
  - pledge_mill
  - none
  - tell_tib
  - take_knife
  - {choose: soldier, dice: [5, 5]}
  - {choose: dive, dice: [5, 5]}
  - {choose: stay, dice: [5, 5]}
  - {choose: ask, dice: [5, 5]}
  - leave
  - sitter
  - {choose: go_down, outcome: failure}
  - go_home
  - page_of_gossip
  - spend_it
  - cut_reeds
  - {see: left his pears unpicked}
  - {choose: slip, outcome: failure}
  - wait
  - take_speech
  - best_friend
  - call_wick
  - {choose: cheat, outcome: failure}
  - give_nothing
  - {expect: rope_used and breath == 3 and has.ash, see: there was Godden}
  - {choose: kill, outcome: success, not_offered: haul_him}
  - {choose: arm_down, see: they rose up and left him}
ending: no_king
