description: 'Athletics wins the day: the Needle is hauled aside, and Hanne has the overcoat'
steps:
  - ask_force
  - ask_dov
  - cable
  - {choose: read_log, outcome: success}
  - gudgeon
  - promise
  - dress
  - seeds
  - {choose: decline, outcome: failure}
  - foresee_soup
  - nobody_minds
  - need_it
  - admiral
  - let_be
  - go_back
  - give_word
  - {choose: haul, see: Oake's keys}
  - {choose: pull, outcome: success, see: [You PROMISED, Did it come in useful], not_see: two of the fingers}
ending: moved
