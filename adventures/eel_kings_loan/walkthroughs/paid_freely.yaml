description: Every way is tried or turned from, and the last asking frees Hroa
steps:
  - pledge_brother
  - early_start
  - tell_tib
  - take_stocking
  - {choose: barbarian, dice: [6, 6]}
  - {choose: walk_on, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: spear, outcome: success}
  - {dice: [6, 6]}
  - leave
  - eel_boat
  - {choose: go_down, outcome: success}
  - old_haunts
  - lay_it_down
  - take_her_debt
  - cut_reeds
  - {choose: sluice, outcome: success}
  - wait
  - take_speech
  - keep_best
  - stand_alone
  - default
  - take_it_back
  - pay
  - draw_back
  - {choose: pay, offered: [send_word, keep_memory, ransom_girl], not_offered: draw_back}
  - {choose: free_drowned, see: came ashore at last}
ending: called_in
