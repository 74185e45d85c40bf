description: Edda alone informs on Berit, talks the driver down, confesses, and has Berit sign
crew: [edda]
set: {lantern_fate: sold, sool_fate: partner, debt_cleared: true, promise_broken: true}
steps:
  - {scene: a_small_matter}
  - take_the_advance
  - ask_about_osk
  - charge_the_firm
  - watch_the_lake
  - dig_for_him
  - swap_with_sister
  - spare_her
  - promise_soon
  - drop_a_line
  - {choose: ask_about_sleepers, outcome: failure, see: [Thank you for your message, A bit more]}
  - ask_about_guns
  - {choose: see_the_gang, see: You gave your word}
  - {choose: ask_the_gang, outcome: failure}
  - {choose: splice_the_line, outcome: success}
  - use_the_relay
  - call_sool
  - side_with_freedom
  - go_out
  - {choose: rehearse_her, outcome: success}
  - {choose: show_the_pass, see: packed snow between your coats}
  - {choose: lure_it, outcome: failure}
  - {outcome: success}
  - {choose: talk_him_down, outcome: success}
  - duck_the_last_bolt
  - {choose: strip_the_cab, not_offered: fly}
  - drive
  - drop_the_trailer
  - {choose: rush_the_bridge, outcome: success}
  - let_her_be
  - {choose: argue_with_usher, outcome: success}
  - {choose: show_the_burn, outcome: success}
  - {choose: confess, expect: not debt_cleared}
  - {choose: stand_with_her, outcome: success}
  - {choose: beat_her_down, outcome: success}
  - sign_with_rusk
  - {choose: stay_for_the_waking, expect: debt_cleared, see: [five years to do, what you said in court, does not cook for you]}
ending: signed
