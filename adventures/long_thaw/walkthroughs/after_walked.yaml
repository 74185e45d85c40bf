description: Bram and Ace deliver the post, sink the walker, and claim the ship for themselves
crew: [bram, ace]
set: {lantern_fate: walked, sool_fate: at_large}
steps:
  - {scene: the_man}
  - feed_the_man
  - open_the_letter
  - pay_for_beds
  - {choose: sit_the_watch, outcome: failure}
  - dig_for_him
  - swap_with_sister
  - spare_her
  - promise_free
  - {choose: size_her_up, outcome: failure}
  - ask_about_guns
  - see_the_gang
  - {choose: deliver_the_post, expect: has.ice_charge and knows_spring}
  - use_the_relay
  - call_quaile
  - go_out
  - ask_about_home
  - hang_out_sheets
  - {choose: lure_it, outcome: success}
  - {outcome: success}
  - {choose: be_the_bait, outcome: success}
  - {choose: leave_dunnock, outcome: failure}
  - {outcome: success, expect: dunnock_fate == 'rescued'}
  - fly
  - {choose: fly_fast, outcome: success}
  - {choose: under_the_falls, outcome: success}
  - go_over
  - {outcome: fled}
  - let_her_be
  - tip_the_usher
  - {choose: forge_a_paper, outcome: failure}
  - {choose: turn_it_round, outcome: success, see: man in the gallery}
  - let_her_speak
  - {choose: ask_berit, not_offered: make_her_master}
  - claim_it
  - {choose: borrow_over, expect: debt_cleared, see: [letters to the ports have stopped, "For seven years, you do"]}
ending: salvors
