description: 'Presence wins the day: the Admiral proposes'
steps:
  - go
  - {choose: mend, outcome: failure}
  - survey
  - {choose: read_log, outcome: success}
  - gudgeon
  - {choose: haggle, outcome: success}
  - {choose: lemuel, outcome: failure}
  - seeds
  - {choose: decline, outcome: success}
  - {choose: cope, outcome: success}
  - {choose: turn_it, outcome: success}
  - {choose: keep_it, see: it's an ARTIST}
  - admiral
  - {choose: draw_out, outcome: success}
  - go_back
  - give_word
  - propose
  - {choose: sound_her, outcome: success}
  - {choose: keep_him_up, outcome: success, see: [Knighted, We kept our word]}
ending: engaged
