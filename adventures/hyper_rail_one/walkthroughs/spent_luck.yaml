description: A job spends the luck of whoever pulls it off, and the medicine chest gives it back.
at: saloon
set: {has.salt: true}
steps:
  - stick_up
  - {choose: tuesday, outcome: success}
  - {expect: tuesday.consequence.spent_luck and not magpie.consequence.spent_luck}
  - wires
  - {choose: magpie, outcome: success}
  - stock_car
  - {choose: cow, expect: has.cow}
  - {choose: cabinet, outcome: success}
  - {expect: not anyone.consequence.spent_luck, scene: corridor}
