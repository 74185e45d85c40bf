description: 'Athletics wins the day: the Needle is hauled aside'
steps:
  # cutter
  - ask_reverse
  - ask_told
  - go
  # marigold
  - {choose: mend, outcome: failure}
  # stores
  - cable
  # bows
  - {choose: read_log, outcome: success}
  # tailback
  - {choose: lemuel, outcome: success}
  - dress
  # dressing
  - seeds
  # door
  - {choose: decline, outcome: failure}
  # soup
  - copy
  # fish
  - nobody_minds
  # napkin
  - need_it
  # interval
  - admiral
  - {choose: draw_out, outcome: success}
  - go_back
  # passage
  - give_word
  # fruit
  - break_word
  - {choose: ozzie, outcome: won}
  - haul
  # outside
  - back
  # fruit
  - haul
  # outside
  - {choose: padlock, outcome: success}
  # hauling
  - {choose: pull, outcome: success}
ending: moved
