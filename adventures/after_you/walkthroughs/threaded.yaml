description: 'STEM wins the day: the Marigold goes between the two ships'
steps:
  - go
  - leave_it
  - cable
  - {choose: survey, expect: has.cable and has.survey}
  - {choose: read_log, outcome: success}
  - gudgeon
  - {choose: haggle, outcome: failure}
  - dress
  - seeds
  - letters
  - foresee_soup
  - nobody_minds
  - keep_it
  - dowager
  - not_longing
  - admiral
  - name_drive
  - give_word
  - {choose: thread, scene: threading, expect: not has.hinges}
  - {choose: talk_in, outcome: success}
ending: threaded
