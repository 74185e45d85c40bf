description: The crew sells out in the middle of the fight, which is the end of Korr and Dab
crew: [bram, ace]
at: standoff
set: {has.core: true, sool_fate: at_large, sool_mood: angered}
steps:
  - {choose: kill_the_lights, outcome: failure}
  - {outcome: success}
  - {choose: deal_under_fire, see: wait on the landing}
  - {choose: tell_osk, see: Korr and Dab are left on the freight landing}
  - let_it_ring
ending: sold
