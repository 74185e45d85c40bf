description: The breaker notices the keypad, and is wrecked on foot
at: lantern
set: {port: lantern}
steps:
  - work_at_lantern
  - twelve
  - twelve_take_ticket
  - {choose: twelve_outwit, outcome: failure}
  - twelve_label
  - {choose: twelve_doors, outcome: success}
  - {choose: twelve_cable, outcome: success}
  - {choose: twelve_burn_list, expect: "twelve == 'stopped' and welcome_lantern"}
