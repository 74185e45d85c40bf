description: A Disruptive spark stalls the walker, and a Wrecker charge finishes it
crew: [echo, bram]
at: the_yard
set: {has.starter: true, has.ice_charge: true}
steps:
  - {choose: go_at_dawn, dice: [6, 6]}
  - {dice: [5, 5]}
  - {dice: [1, 1]}
  - attack:walker:item.starter
  - {choose: echo, dice: [5, 5], expect: foe.walker.stalled}
  - attack:walker:item.ice_charge
  - {outcome: won, expect: foe.walker.down}
  - {choose: duck_the_last_bolt, expect: nerve == 1, see: through the coal shed}
