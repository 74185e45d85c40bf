description: Dab snatches the core in the fight and reaches the lift, and the crew signs at Sool's airlock
crew: [edda, echo]
at: standoff
set: {has.core: true, sool_fate: at_large}
steps:
  - {choose: open_fire, outcome: failure}
  - {expect: not has.core, scene: chase, see: The lift doors close on Dab}
  - {choose: climb_the_shaft, outcome: failure}
  - sign_for_sool
  - lie_to_osk
  - let_it_ring
ending: sold
