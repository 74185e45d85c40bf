description: The late signal answers for the Dowager, and a rival makes the Admiral push
steps:
  - ask_reverse
  - {choose: mend, outcome: success}
  - survey
  - {choose: miss_one, outcome: success}
  - {choose: cook, outcome: failure}
  - dress
  - rosin
  - {choose: letters, see: Soup (Occupied), expect: gerald == 'friend'}
  - nobody_minds
  - keep_it
  - dowager
  - {choose: duet, outcome: failure}
  - go_back
  - give_word
  - {choose: propose, see: TWO doctors}
  - {choose: rival, outcome: success, see: erratum slip}
ending: engaged
