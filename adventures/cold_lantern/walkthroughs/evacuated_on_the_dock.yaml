description: All six errands cost two decks, and the last chance fails
crew: [edda, bram]
steps:
  - dock_at_once
  - declare_distress
  - ask_osk
  - promise_nothing
  - {choose: pass_the_song, outcome: failure}
  - ask_about_joss
  - play_coy
  - search_the_lad
  - visit_ibbot
  - {choose: sit_with_ibbot, outcome: success}
  - sell_a_seat
  - visit_clinic
  - copy_the_envelopes
  - {expect: residents == 2}
  - visit_osk
  - buy_the_suit
  - {expect: residents == 3}
  - visit_registry
  - {choose: read_the_claims, outcome: failure}
  - visit_bunks
  - ask_the_landlady
  - visit_relay
  - ask_sennar
  - hang_up
  - {expect: residents == 4, offered: [address_the_ring, drain_the_tanks, call_the_boats]}
  - {choose: address_the_ring, outcome: failure}
  - fill_the_hold
ending: evacuated
