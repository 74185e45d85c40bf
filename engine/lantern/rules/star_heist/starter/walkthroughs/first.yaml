# A walkthrough plays the adventure for you: run `lantern test` after every change.
description: Picking the lock gets the mail without a fight
steps:
  - {choose: pick_lock, outcome: success}
  - {expect: not seen}
ending: rich
