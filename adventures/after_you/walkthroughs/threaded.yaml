description: 'STEM wins the day: the Marigold goes between the two ships'
steps:
  # cutter
  - ask_force
  - ask_reverse
  - go
  # marigold
  - leave_it
  # stores
  - survey
  # bows
  - {choose: read_log, outcome: success}
  # tailback
  - {choose: lemuel, outcome: failure}
  - {choose: cook, outcome: success}
  # dressing
  - seeds
  # door
  - letters
  # soup
  - copy
  # fish
  - nobody_minds
  # napkin
  - keep_it
  # interval
  - dowager
  - not_longing
  - admiral
  - name_drive
  # passage
  - give_word
  # fruit
  - thread
  # gap
  - {choose: fins, outcome: success}
  # threading
  - {choose: talk_in, outcome: success}
ending: threaded
