description: Echo alone gives in to the walker and the drones, comes too late, and will not sign
crew: [echo]
set: {lantern_fate: lost}
steps:
  - {scene: the_address}
  - take_the_fare
  - {choose: work_for_beds, see: Two more hours}
  - watch_the_lake
  - help_lay_him_out
  - {choose: start_her_breathing, outcome: failure}
  - {choose: tell_her_the_figure, outcome: failure}
  - promise_nothing
  - {choose: ask_about_sleepers, outcome: failure, expect: nerve == 0}
  - ask_about_guns
  - see_the_dispensary
  - {choose: rewire_the_starter, outcome: success}
  - {choose: man_the_pump, outcome: failure}
  - see_the_porter
  - {choose: mend_his_boiler, outcome: success}
  - side_with_lives
  - go_out
  - {choose: rehearse_her, outcome: failure}
  - {choose: go_at_dawn, outcome: lost}
  - let_him_go
  - drive
  - {choose: hug_the_cliff, outcome: failure}
  - {outcome: lost, expect: late}
  - let_her_be
  - {choose: tip_the_usher, see: all three answered}
  - {choose: forge_a_paper, outcome: success}
  - {choose: turn_it_round, outcome: success}
  - {choose: let_her_speak, outcome: failure}
  - {choose: beat_her_down, outcome: success, not_offered: [make_her_master, claim_it]}
  - refuse_to_sign
  - {choose: find_her_work, see: [GANYMEDE has Edwin Pemberly, under a bunk, Anke Roos]}
ending: in_bond
