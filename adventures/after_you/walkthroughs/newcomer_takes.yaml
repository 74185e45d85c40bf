description: A made character takes their chance, and gets a telegram
crew: [new]
steps:
  - ask_told
  - ask_dov
  - cable
  - {choose: miss_one, outcome: success}
  - {choose: cook, outcome: success}
  - dress
  - rosin
  - for_myself
  - letters
  - foresee_soup
  - nobody_minds
  - keep_it
  - admiral
  - let_be
  - go_back
  - give_word
  - haul
  - gunnery
  - {choose: pull, outcome: success, see: IT WORKED STOP}
ending: moved
