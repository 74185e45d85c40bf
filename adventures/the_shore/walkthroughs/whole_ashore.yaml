description: 'A whole season, and the ship is sold'
set: {lantern_fate: saved, sool_fate: turned, debt_cleared: 'true', promise_broken: 'false', fitter_rescued: 'false', ruling: none, dunnock_fate: driving, appeal: watched}
steps:
  # condemned
  - never_at_candlemas
  # window_nine
  - buy_the_coil
  - promise_nessa
  # tollgate
  - tull_card
  # tull_cupboard
  - tull_ask_odds
  - tull_take
  # tollgate
  - work_at_tollgate
  - box_notice
  # box_offer
  - {choose: box_doorway, outcome: success}
  # box_vigil
  - box_follow_rake
  # box_dot
  - box_bring_her
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: duct_cricket}
  - {choose: duct_stay, outcome: failure}
  # land_at_lantern
  - {draw: moth_postcard}
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - pear
  # pear_tree
  - pear_by_the_tank
  # lantern
  - cast_off
  # chart
  - to_hush
  # under_way
  - {choose: pear_trim, outcome: success}
  # land_at_hush
  - {draw: quiet_quay}
  # hush
  - pear_deliver
  # pear_lease
  - {choose: pear_register, outcome: success}
  # hush
  - visit_the_tuners
  # tuners
  - tune_the_coil
  # hush
  - work_at_hush
  - listen_notice
  # listen_offer
  - listen_ask_nephew
  - listen_ask_trays
  - listen_accept
  # listen_outside
  - {choose: listen_fly, outcome: success}
  # listen_hearing
  - listen_tray_porridge
  - listen_say_warm
  # hush
  - cast_off
  # chart
  - fill_up
  - to_candlemas
  # under_way
  - {draw: quiet_jump}
  # land_at_candlemas
  - {draw: chalk}
  - chalk_join
  # candlemas
  - sell_stationery
  - work_at_candlemas
  - garrity
  # garrity_counter
  - garrity_fifty
  - garrity_thirty
  - garrity_yes
  # garrity_key
  - garrity_stay
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: a_voice_in_the_lane}
  - beacon_switch_off
  # land_at_noon
  - {choose: runner_press, outcome: success}
  # noon
  - work_at_noon
  - pears_notice
  # pears_offer
  - pears_kitchen
  # pears_view
  - pears_lot_three
  # pears_bidding
  - pears_outbid
  # pears_dinner
  - pears_cook
  # noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: bus_invitation}
  # land_at_armistice
  - {draw: banns_corporal}
  - banns_marry
  # armistice
  - work_at_armistice
  - qm_notice
  # qm_offer
  - {choose: qm_borrow, outcome: success}
  # qm_real
  - {choose: qm_stye, outcome: success}
  # armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: own_voice}
  - voice_leave
  # land_at_offcut
  - {draw: the_depositor}
  - {choose: depositor_motion, outcome: success}
  # term_day
  - pay_the_instalment
  # offcut
  - sell_fish
  - work_at_offcut
  - live_notice
  # live_offer
  - live_by_the_gangway
  # live_magazine
  - live_cut
  # live_key
  - live_climb
  # live_after
  - live_take_pay
  # offcut
  - load_at_offcut
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: barber}
  - barber_tugs
  # land_at_tollgate
  - {draw: two_degrees}
  - {choose: degrees_check, outcome: success}
  # tollgate
  - work_at_tollgate
  - repo_notice
  # repo_offer
  - repo_sign
  # tollgate
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: chattel_call}
  # land_at_offcut
  - {draw: doorframe}
  - doorframe_father
  # offcut
  - repo_serve
  # repo_picket
  - repo_subscribe
  # repo_cabin
  - repo_take
  # offcut
  - work_at_offcut
  - cricket_notice
  # cricket_offer
  - cricket_study
  # offcut
  - cast_off
  # chart
  - buy_fuel
  - to_tollgate
  # under_way
  - {draw: the_real_thing}
  - real_refuse
  # land_at_tollgate
  - {draw: pep_crate}
  - pep_crate_take
  # tollgate
  - work_at_tollgate
  - strake_notice
  # strake_offer
  - {choose: strake_wire, outcome: success}
  # strake_gate
  - strake_say_sulking
  # tollgate
  - go_aboard
  # aboard
  - work_for_fuel
  # tollgate
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: foretold}
  - {choose: foretold_count, outcome: success}
  # land_at_noon
  - {draw: shadow_bailiff}
  - shadow_let
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - {choose: strake_forbid, outcome: success}
  # noon
  - work_at_noon
  - duel_notice
  # duel_offer
  - duel_read
  # noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: sool_adrift}
  - adrift_leave
  # land_at_armistice
  - {draw: quiet_quay}
  # term_day
  - pay_the_instalment
  # armistice
  - cricket_call
  # cricket_supper
  - cricket_plant
  # cricket_bells
  - cricket_look_away
  # armistice
  - duel_attend
  # duel_dawn
  - {choose: duel_coach, outcome: success}
  # armistice
  - work_at_armistice
  - fuse_notice
  # fuse_offer
  - fuse_go_down
  # fuse_cellar
  - fuse_freeze
  - fuse_right
  - fuse_wait
  # armistice
  - cast_off
  # chart
  - buy_fuel
  - to_noon
  # under_way
  - toll_take_him_off
  # land_at_noon
  - {draw: heiress_asks}
  - heiress_flatter
  # noon
  - fuse_deliver
  # fuse_hotel
  - fuse_porter
  # noon
  - work_at_noon
  - lunch_notice
  # lunch_soup
  - lunch_own_up
  # lunch_fish
  - {choose: lunch_drive, outcome: success}
  # noon
  - cast_off
  # chart
  - buy_fuel
  - to_armistice
  # under_way
  - {draw: quiet_jump}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - work_at_armistice
  - wages_notice
  # wages_road
  - wages_charge
  # wages_fight
  - {choose: wages_ram, outcome: success}
  - {choose: wages_scatter, outcome: success}
  - {outcome: won}
  # wages_hill
  - wages_deliver
  # armistice
  - cast_off
  # chart
  - buy_fuel
  - to_offcut
  # under_way
  - {draw: tappers}
  - tappers_fight
  - {choose: tappers_reverse, outcome: success}
  - {outcome: won}
  # land_at_offcut
  - {draw: the_commodore}
  - commodore_retainer
  # offcut
  - work_at_offcut
  - unbolt_notice
  # unbolt_offer
  - {choose: unbolt_lean, outcome: success}
  # unbolt_chart
  - unbolt_copy
  # unbolt_tube
  - {choose: unbolt_stand, outcome: won}
  # unbolt_name
  - {choose: unbolt_name_shim, outcome: success}
  # offcut
  - cast_off
  # chart
  - buy_fuel
  - to_tollgate
  # under_way
  - {draw: bram_paper}
  - {choose: paper_tear, outcome: success}
  # land_at_tollgate
  - {draw: quiet_quay}
  # tollgate
  - visit_the_bank
  # bank
  - pay_off
  # tollgate
  - work_at_tollgate
  - steam_notice
  # steam_offer
  - steam_see_barber
  # steam_warm
  - {choose: steam_draw_him_out, outcome: success}
  # steam_hot
  - steam_stop
  # steam_tray
  - steam_hush
  # tollgate
  - cast_off
  # chart
  - buy_fuel
  - to_lantern
  # under_way
  - {draw: scrivener_raid}
  # scrivener_hails
  - scrivener_pay
  # land_at_lantern
  - {draw: goat}
  - goat_lucan
  # lantern
  - sell_pipe
  - work_at_lantern
  - pledges
  # pledges_stairs
  - pledges_hire_lead
  # pledges_room
  - pledges_stop
  # lantern
  - go_aboard
  # aboard
  - lie_over
  # the_last_window
  - go_ashore
  # swallowing_the_anchor
  - settle_candlemas
ending: ashore
