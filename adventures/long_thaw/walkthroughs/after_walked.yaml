description: Bram and Ace deliver the post, sink the walker and claim the ship, and Ace leaves over it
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
  - deliver_the_post
  - {choose: keep_the_charges, expect: has.ice_charge and knows_spring}
  - {choose: man_the_pump, outcome: success}
  - use_the_relay
  - call_quaile
  - {choose: side_with_lives, see: Ace takes his blanket}
  - go_out
  - ask_about_home
  - {choose: hang_out_sheets, outcome: failure}
  - {choose: lure_it, outcome: success}
  - {outcome: success}
  - {choose: be_the_bait, outcome: success}
  - duck_the_last_bolt
  - {choose: leave_dunnock, outcome: failure}
  - {outcome: success, expect: dunnock_fate == 'rescued'}
  - fly
  - {choose: fly_fast, outcome: success}
  - {choose: stall_turn, outcome: failure}
  - go_over
  - {choose: under_the_falls, outcome: success}
  - {outcome: fled}
  - hurry_her
  - {choose: forge_a_paper, outcome: failure}
  - {choose: turn_it_round, outcome: success, see: man in the gallery}
  - {choose: let_her_speak, outcome: failure}
  - {choose: ask_berit, not_offered: make_her_master, see: find another pilot}
  - claim_it
  - choose: borrow_over
    expect: debt_cleared
    crew: [bram]
    see: [letters to the ports have stopped, "For seven years, you do", Ilse Maar]
ending: salvors
