description: Dab is pulled out of the shears, and each of the crew has a way to hurt the machine
at: standoff
set: {has.core: true, sool_fate: at_large}
steps:
  - {choose: open_fire, outcome: success}
  - {choose: pull_him_clear, outcome: success}
  - short_the_cell
  - blind_it
  - {choose: cut_its_cable, outcome: success}
  - {outcome: won, expect: foe.breaker.down and witness == 'Korr'}
