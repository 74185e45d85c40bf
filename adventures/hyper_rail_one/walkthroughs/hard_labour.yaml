description: The cage can be escaped once, but not twice.
at: police_car
steps:
  - {choose: rush, outcome: lost}
  - {outcome: success}
  - wipe
  - {choose: dial, outcome: failure}
  - {outcome: lost}
ending: hard_labour
