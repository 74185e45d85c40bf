description: 'A whole season, and the ship is sold'
set: {lantern_fate: saved, sool_fate: turned, debt_cleared: 'true', promise_broken: 'true', fitter_rescued: 'true', ruling: none, dunnock_fate: drowned, appeal: none}
steps:
  # window_nine
  - buy_the_coil
  - promise_nessa
  # tollgate
  - tull_card
  # tull_cupboard
  - tull_take
  # tollgate
  - work_at_tollgate
  - strake_notice
  # strake_offer
  - strake_undertaker
  # strake_gate
  - strake_say_drunk
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # land_at_lantern
  - word_work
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
  - {choose: pear_trim, outcome: failure}
  # land_at_hush
  - {draw: moth_postcard}
  # hush
  - pear_deliver
  # pear_lease
  - pear_plant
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
  - {draw: foretold}
  - foretold_pass
  # land_at_candlemas
  - chalk_leave_it
  # candlemas
  - sell_stationery
  - work_at_candlemas
  - flood
  # flood_village
  - flood_promise
  # flood_dusk
  - flood_fight
  # flood_dyke
  - {choose: flood_mast, outcome: success}
  - {choose: flood_voices, outcome: success}
  - {outcome: won}
  # flood_morning
  - flood_leave_bucket
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: a_voice_in_the_lane}
  - beacon_switch_off
  # land_at_noon
  - {draw: quiet_quay}
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - {choose: strake_lurch, outcome: success}
  # noon
  - work_at_noon
  - lunch_notice
  # lunch_soup
  - {choose: lunch_bluff, outcome: failure}
  # lunch_fish
  - {choose: lunch_drive, outcome: success}
  # noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: chattel_call}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - work_at_armistice
  - wages_notice
  # wages_road
  - wages_charge
  # wages_fight
  - {choose: wages_scatter, outcome: success}
  - {choose: wages_ram, outcome: success}
  - {outcome: won}
  # wages_hill
  - wages_deliver
  # armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: quiet_jump}
  # land_at_offcut
  - {draw: quiet_quay}
  # term_day
  - pay_what_you_can_spare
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
  - live_take_half
  # offcut
  - load_at_offcut
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: sool_adrift}
  - adrift_take
  # land_at_tollgate
  - {draw: pep_crate}
  - pep_crate_take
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
  - steam_tell
  # tollgate
  - cast_off
  # chart
  - to_lantern
  # under_way
  - {draw: quiet_jump}
  # land_at_lantern
  - {draw: quiet_quay}
  # lantern
  - sell_pipe
  - work_at_lantern
  - twelve
  # twelve_rows
  - {choose: twelve_find_ticket, outcome: success}
  # twelve_machine
  - twelve_recall
  # lantern
  - load_at_lantern
  - cast_off
  # chart
  - fill_up
  - to_hush
  # under_way
  - {draw: duct_cricket}
  - duct_out
  # land_at_hush
  - {draw: two_degrees}
  - degrees_escort
  # hush
  - sell_brass
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_ask_sleep
  - meter_ask_door
  - meter_ask_stool
  - meter_stay
  # meter_night
  - meter_light_lamp
  # hush
  - load_at_hush
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - toll_feed_him
  # land_at_candlemas
  - lisle_swear
  # candlemas
  - work_at_candlemas
  - pod
  # pod_bedside
  - pod_wound
  - {choose: pod_chalk, outcome: success}
  # pod_rain
  - pod_ask_where
  # pod_slip
  - pod_rush
  - {choose: pod_chocks, outcome: success}
  - {outcome: won}
  # pod_log
  - pod_name_him
  # candlemas
  - cast_off
  # chart
  - fill_up
  - to_noon
  # under_way
  - {draw: barber}
  - barber_tugs
  # land_at_noon
  - runner_sell
  # noon
  - sell_mushrooms
  - work_at_noon
  - pears_notice
  # pears_offer
  - {choose: pears_study, outcome: success}
  # pears_view
  - pears_lot_three
  # pears_bidding
  - {choose: pears_flinch, outcome: failure}
  # pears_dinner
  - pears_pocket
  # noon
  - load_at_noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: painted_dial}
  - {choose: dial_ace, outcome: failure}
  # land_at_armistice
  - {draw: quiet_quay}
  # term_day
  - pay_it_all
  # armistice
  - sell_wine
  - work_at_armistice
  - fuse_notice
  # fuse_offer
  - fuse_buy_mirror
  # fuse_cellar
  - fuse_freeze
  - fuse_right
  - fuse_wait
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: equipment}
  - {choose: equipment_table, outcome: success}
  # land_at_noon
  - {choose: shutting_go_round, outcome: success}
  # noon
  - fuse_deliver
  # fuse_hotel
  - fuse_sell
  # noon
  - work_at_noon
  - ornament_notice
  # ornament_offer
  - ornament_ask_maid
  # ornament_questions
  - ornament_pain
  - ornament_die
  # ornament_work
  - {choose: ornament_cut, outcome: success}
  # ornament_number
  - ornament_tell_slate
  # noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: surplus}
  - surplus_back
  # land_at_armistice
  - all_out_scab
  # armistice
  - work_at_armistice
  - qm_notice
  # qm_offer
  - {choose: qm_borrow, outcome: success}
  # qm_real
  - qm_let_ring
  # armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: quiet_jump}
  # land_at_offcut
  - {draw: the_commodore}
  - commodore_eat
  # offcut
  - sell_boots
  - work_at_offcut
  - cricket_notice
  # cricket_offer
  - cricket_pocket
  # offcut
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: quiet_jump}
  # land_at_tollgate
  - {draw: the_depositor}
  - depositor_warn
  # tollgate
  - work_at_tollgate
  - box_notice
  # box_offer
  - box_window
  # box_vigil
  - box_follow_rake
  # box_dot
  - box_bring_her
  # tollgate
  - cast_off
  # chart
  - buy_fuel
  - to_lantern
  # under_way
  - inspection_fight
  - {choose: inspection_foul, outcome: success}
  - {choose: inspection_rouse, outcome: failure}
  - {choose: inspection_foul, outcome: success}
  - {outcome: won}
  # land_at_lantern
  - {draw: quiet_quay}
  # lantern
  - work_at_lantern
  - plots
  # plots_tower
  - {choose: plots_compute, outcome: success}
  # plots_telescope
  - plots_query_wind
  # plots_post
  - plots_send_seven
  # lantern
  - go_aboard
  # aboard
  - lie_over
  # the_last_window
  - go_ashore
  # swallowing_the_anchor
  - settle_hush
ending: ashore
