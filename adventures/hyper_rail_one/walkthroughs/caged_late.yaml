description: A crew that the Marshal cages breaks out near the way off, without its loot.
at: marshal
set: {has.payroll: true}
steps:
  - {choose: fight, outcome: lost}
  - {outcome: success}
  - {expect: not has.payroll, scene: getaway}
