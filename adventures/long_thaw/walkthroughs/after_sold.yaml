description: Edda alone informs on Berit, talks the driver down, confesses, and has Berit sign
crew: [edda]
set: {lantern_fate: sold, sool_fate: partner, debt_cleared: true, promise_broken: true}
steps:
  - {scene: a_small_matter}
  - try_to_decline
  - ask_about_osk
  - charge_the_firm
  - watch_the_lake
  - dig_for_him
  - swap_with_sister
  - spare_her
  - promise_soon
  - drop_a_line
  - {choose: ask_about_sleepers, outcome: success}
  - ask_about_guns
  - {choose: see_the_gang, see: You gave your word}
  - {choose: ask_the_gang, outcome: failure}
  - use_the_relay
  - call_sool
  - go_out
  - {choose: rehearse_her, outcome: success}
  - show_the_pass
  - {choose: lure_it, outcome: failure}
  - {outcome: success}
  - {choose: talk_him_down, outcome: success}
  - {choose: strip_the_cab, not_offered: fly}
  - drive
  - drop_the_trailer
  - {choose: rush_the_bridge, outcome: success}
  - hurry_her
  - {choose: argue_with_usher, outcome: success}
  - {choose: show_the_burn, outcome: success}
  - {choose: confess, expect: not debt_cleared}
  - {choose: stand_with_her, outcome: success}
  - {choose: beat_her_down, outcome: success}
  - sign_with_rusk
  - {choose: stay_for_the_waking, expect: debt_cleared, see: [five years to do, corrected the entry, saving you the crust]}
ending: signed
