description: 'Too many failures let the hold thaw'
steps:
  # cutter
  - ask_told
  - ask_reverse
  - go
  # marigold
  - {choose: mend, outcome: failure}
  # stores
  - cable
  # bows
  - {choose: miss_one, outcome: success}
  # tailback
  - {choose: lemuel, outcome: success}
  - foresee_drive
  - {choose: cook, outcome: success}
  # dressing
  - seeds
  # door
  - letters
  # soup
  - {choose: cope, outcome: failure}
  # fish
  - {choose: turn_it, outcome: success}
  # napkin
  - keep_it
  # interval
  - dowager
  - ten_years
  - admiral
  - name_drive
  # passage
  - give_word
  # fruit
  - haul
  # outside
  - {choose: padlock, outcome: success}
  # hauling
  - {choose: pull, outcome: failure}
  # fruit
  - funeral
  # precedent
  - {choose: mourn, outcome: success}
  # ruling
  - {choose: cite, outcome: failure}
  # fruit
  - thread
  # gap
  - back
  # fruit
  - knock
  # needle
  - back
  # fruit
  - break_word
  - {choose: ilse, outcome: won}
  - knock
  # needle
  - back
  # fruit
  - propose
  # toast
  - sound_her
  # asking
  - {choose: keep_him_up, outcome: failure}
ending: thawed
