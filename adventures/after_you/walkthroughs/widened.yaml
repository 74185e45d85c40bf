description: 'Extra wins the day: somebody asks the Needle'
steps:
  - go
  - {choose: mend, outcome: success}
  - cable
  - {choose: read_log, outcome: success}
  - gudgeon
  - promise
  - {choose: lemuel, outcome: success}
  - rosin
  - {choose: decline, outcome: success}
  - foresee_soup
  - nobody_minds
  - need_it
  - dowager
  - say_yes
  - go_back
  - give_word
  - funeral
  - {not_offered: coax}
  - hire
  - {choose: cite, outcome: failure}
  - propose
  - {choose: sound_her, outcome: failure}
  - {choose: keep_him_up, outcome: failure}
  - knock
  - {choose: find_door, outcome: success}
  - {choose: knock_twice, outcome: success, see: two of the fingers}
ending: widened
