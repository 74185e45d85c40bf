description: Three reckless failures let the hold thaw
steps:
  - go
  - {choose: mend, outcome: success}
  - cable
  - {choose: read_log, outcome: success}
  - {choose: lemuel, outcome: success}
  - dress
  - seeds
  - letters
  - foresee_soup
  - nobody_minds
  - keep_it
  - admiral
  - name_drive
  - go_back
  - give_word
  - haul
  - {choose: padlock, outcome: success}
  - {choose: cannon, outcome: failure}
  - thread
  - {choose: fins, outcome: success}
  - {choose: full_ahead, outcome: failure}
  - knock
  - loudhailer
  - {choose: out_with_it, outcome: failure}
ending: thawed
