description: A pardoned betrayer returns the horse, and the wrong done to Sabet is cried on the weir
steps:
  - pledge_finger
  - none
  - tell_tib
  - take_book
  - {choose: trader, dice: [6, 6]}
  - {choose: inform, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: silk, outcome: failure}
  - {dice: [1, 1]}
  - {dice: [5]}
  - wake_her
  - sitter
  - {choose: barrels, outcome: failure}
  - {see: I told you I would bring it back, not_offered: old_haunts}
  - ride
  - page_of_gossip
  - spend_it
  - see_wick
  - {choose: own_wrong, expect: not wronged and breath == 2}
  - {choose: hook, outcome: success}
  - take_message
  - keep_best
  - stand_alone
  - {choose: kill, outcome: failure}
  - give_keepsake
  - {choose: tell, outcome: success}
  - {choose: break_off, outcome: success, see: [kingcups, This will do]}
ending: well_used
