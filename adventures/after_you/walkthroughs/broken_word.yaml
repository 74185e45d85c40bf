description: Rafe will not fight for a broken word
crew: [tam, bunty, rafe, ilse]
steps:
  - go
  - {choose: mend, outcome: success}
  - cable
  - {choose: read_log, outcome: success}
  - {choose: cook, outcome: success}
  - dress
  - rosin
  - letters
  - copy
  - nobody_minds
  - keep_it
  - dowager
  - ten_years
  - go_back
  - give_word
  - {not_offered: tell}
  - break_word
  - {choose: rafe, see: sits on his sword}
  - {choose: bunty, outcome: won, see: returns your visiting card}
ending: told
