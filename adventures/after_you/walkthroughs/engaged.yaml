description: 'Presence wins the day: the Admiral proposes'
steps:
  # cutter
  - ask_force
  - ask_reverse
  - go
  # marigold
  - ask_horse
  - {choose: mend, outcome: failure}
  # stores
  - survey
  # bows
  - {choose: read_log, outcome: success}
  # tailback
  - gudgeon
  - {choose: haggle, outcome: success}
  - {choose: lemuel, outcome: failure}
  # dressing
  - seeds
  # door
  - {choose: decline, outcome: success}
  # soup
  - copy
  # fish
  - nobody_minds
  # napkin
  - keep_it
  # interval
  - admiral
  - let_be
  - go_back
  # passage
  - give_word
  # fruit
  - propose
  # toast
  - no_time
  # asking
  - {choose: keep_him_up, outcome: success}
ending: engaged
