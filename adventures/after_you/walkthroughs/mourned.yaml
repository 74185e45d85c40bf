description: 'Culture wins the day: the Marigold passes as a funeral'
steps:
  # cutter
  - ask_told
  - ask_force
  - go
  # marigold
  - {choose: mend, outcome: success}
  # stores
  - survey
  # bows
  - {choose: read_log, outcome: failure}
  # tailback
  - {choose: lemuel, outcome: success}
  - {choose: cook, outcome: success}
  # dressing
  - rosin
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
  - {choose: draw_out, outcome: failure}
  - go_back
  # passage
  - refuse
  - {choose: bunty, outcome: won}
  # fruit
  - foresee_reef
  - funeral
  # precedent
  - coax
  # ruling
  - {choose: cite, outcome: success}
ending: mourned
