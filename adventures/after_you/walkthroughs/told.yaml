description: 'Losing the duel does not stop you telling her'
steps:
  # cutter
  - ask_reverse
  - ask_force
  - go
  # marigold
  - ask_horse
  - leave_it
  # stores
  - survey
  # bows
  - {choose: read_log, outcome: failure}
  # tailback
  - foresee_drive
  - gudgeon
  - promise
  - {choose: lemuel, outcome: success}
  # dressing
  - rosin
  # door
  - walk_in
  # soup
  - {choose: cope, outcome: failure}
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
  - {choose: ilse, outcome: lost}
  # fruit
  - tell
ending: told
