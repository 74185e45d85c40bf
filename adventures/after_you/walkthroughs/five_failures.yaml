description: With every plan tried, the Nephew gives your word back
at: fruit
set: {thaw: 0, gave_word: true, navy_helps: true, dowager_confided: true, admiral_confided: true}
steps:
  - thread
  - {choose: fins, outcome: failure}
  - {choose: talk_in, outcome: failure, expect: thaw == 2}
  - propose
  - {choose: keep_him_up, outcome: failure, expect: thaw == 3}
  - haul
  - {choose: padlock, outcome: failure}
  - {choose: pull, outcome: failure, expect: thaw == 5}
  - funeral
  - {choose: mourn, outcome: failure}
  - {choose: cite, outcome: failure, expect: thaw == 7}
  - knock
  - {choose: find_door, outcome: success}
  - {choose: knock_twice, outcome: failure, see: I give you back your word}
ending: told
