description: A baron's scholarship turns up a precedent, and the debt is disputed
steps:
  - pledge_brother
  - {text: Aldous}
  - {choose: he, dice: [2, 3]}
  - {dice: [3, 3]}
  - {dice: [3, 4]}
  - {dice: [5, 4]}
  - {dice: [5, 5]}
  - {dice: [6, 6]}
  - {choose: title, see: you are a Baron}
  - {choose: scholar, dice: [4, 4]}
  - {choose: name_him, dice: [4, 4]}
  - {choose: stay, dice: [4, 4]}
  - {choose: break_in, dice: [4, 4]}
  - leave
  - go_home
  - {choose: warrant, outcome: success}
  - {choose: ledger, outcome: success}
  - {expect: knows_flaw and has.precedent and wronged}
  - {choose: plead, outcome: success, see: That widow}
ending: renewed
