description: Choosing to fail at the cord costs the loot, and nobody is caught.
crew: [biscuit]
at: cab
set: {has.payroll: true}
steps:
  - withdraw
  - cab
  - {choose: pull, dice: [1, 1, 3, 4]}
  - failure
  - {expect: credits == 0}
ending: small_change
