# A walkthrough plays the adventure for you: run `lantern test` after every change.
description: A good bluff gets the egg through without a fight
steps:
  - {choose: bluff, outcome: success}
  - {expect: not noticed}
ending: hatched
