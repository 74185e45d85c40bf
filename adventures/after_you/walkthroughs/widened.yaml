description: 'Extra wins the day: somebody asks the Needle'
steps:
  # cutter
  - go
  # marigold
  - {choose: mend, outcome: success}
  # stores
  - cable
  # bows
  - {choose: read_log, outcome: success}
  # tailback
  - gudgeon
  - promise
  - {choose: lemuel, outcome: success}
  # dressing
  - rosin
  # door
  - {choose: decline, outcome: success}
  # soup
  - copy
  # fish
  - nobody_minds
  # napkin
  - need_it
  # interval
  - admiral
  - let_be
  - go_back
  # passage
  - give_word
  # fruit
  - break_word
  - {choose: ilse, outcome: won}
  - knock
  # needle
  - back
  # fruit
  - funeral
  # precedent
  - coax
  # ruling
  - {choose: cite, outcome: failure}
  # fruit
  - propose
  # toast
  - {choose: sound_her, outcome: success}
  # asking
  - {choose: keep_him_up, outcome: failure}
  # fruit
  - foresee_reef
  - haul
  # outside
  - back
  # fruit
  - knock
  # needle
  - {choose: find_door, outcome: success}
  # knocking
  - {choose: knock_twice, outcome: success}
ending: widened
