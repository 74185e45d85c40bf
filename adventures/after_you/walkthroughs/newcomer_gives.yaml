description: A made character gives up their chance, and the colonists remember
crew: [new, bunty]
steps:
  - ask_force
  - ask_dov
  - cable
  - {choose: miss_one, outcome: success}
  - {choose: cook, outcome: success}
  - dress
  - rosin
  - {scene: old_friend, expect: thaw == 2}
  - {choose: for_the_barge, expect: thaw == 0}
  - walk_in
  - foresee_soup
  - nobody_minds
  - keep_it
  - admiral
  - let_be
  - go_back
  - give_word
  - knock
  - {choose: out_with_it, outcome: success, see: named the capital}
ending: widened
