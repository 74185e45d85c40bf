description: A whole season that falls just short
set: {lantern_fate: saved, sool_fate: at_large, debt_cleared: 'false', promise_broken: 'false', fitter_rescued: 'false', ruling: wreck, dunnock_fate: drowned, appeal: funded}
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
  - box_notice
  # box_offer
  - {choose: box_doorway, outcome: failure}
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
  - {draw: pim_stows}
  - stowaway_buy
  # land_at_lantern
  - {draw: quiet_quay}
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - pear
  # pear_tree
  - pear_by_the_tank
  # lantern
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {choose: pear_trim, outcome: success}
  # land_at_tollgate
  - {draw: moth_postcard}
  # tollgate
  - work_at_tollgate
  - strake_notice
  # strake_offer
  - strake_undertaker
  # strake_gate
  - strake_say_sulking
  # tollgate
  - cast_off
  # chart
  - to_lantern
  # under_way
  - {draw: bus_invitation}
  # land_at_lantern
  - {draw: quiet_quay}
  # lantern
  - work_at_lantern
  - twelve
  # twelve_rows
  - twelve_take_ticket
  # twelve_machine
  - {choose: twelve_outwit, outcome: success}
  # twelve_list
  - twelve_give_list
  # lantern
  - cast_off
  # chart
  - fill_up
  - to_candlemas
  # under_way
  - {draw: a_voice_in_the_lane}
  - beacon_switch_off
  # land_at_candlemas
  - {draw: quiet_quay}
  # candlemas
  - sell_stationery
  - work_at_candlemas
  - pod
  # pod_bedside
  - {choose: pod_examine, outcome: failure}
  - {choose: pod_chalk, outcome: success}
  # pod_rain
  - pod_ask_who
  # pod_slip
  - pod_rush
  - {choose: pod_chocks, outcome: failure}
  - {outcome: won}
  # pod_log
  - pod_name_him
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - to_lantern
  # under_way
  - {draw: own_voice}
  - voice_on
  # land_at_lantern
  - {draw: chalk}
  - chalk_report
  # lantern
  - work_at_lantern
  - plots
  # plots_tower
  - {choose: plots_compute, outcome: success}
  # plots_telescope
  - plots_query_copy
  # plots_post
  - plots_send_rumour
  # term_day
  - pay_what_you_can_spare
  # lantern
  - cast_off
  # chart
  - fill_up
  - to_hush
  # under_way
  - {draw: sixty_one}
  - {choose: sixty_answer, outcome: sixty_name}
  # land_at_hush
  - runner_release
  # hush
  - sell_fish
  - pear_deliver
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_ask_sleep
  - meter_ask_stool
  - meter_stay
  # meter_night
  - {choose: meter_introduce, outcome: success}
  # hush
  - load_at_hush
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: quiet_jump}
  # land_at_candlemas
  - {draw: bridegroom}
  - bridegroom_spare
  # candlemas
  - work_at_candlemas
  - flood
  # flood_village
  - flood_promise
  # flood_dusk
  - flood_ride
  # flood_water
  - flood_keep_lamp
  # flood_morning
  - flood_take_bucket
  # candlemas
  - cast_off
  # chart
  - to_hush
  # under_way
  - {draw: foretold}
  - foretold_pass
  # land_at_hush
  - {draw: quiet_quay}
  # hush
  - work_at_hush
  - listen_notice
  # listen_offer
  - listen_ask_trays
  - listen_ask_nephew
  - listen_accept
  # listen_outside
  - {choose: listen_fly, outcome: success}
  # listen_hearing
  - listen_tray_porridge
  - listen_say_nothing
  # hush
  - cast_off
  # chart
  - fill_up
  - to_offcut
  # under_way
  - {draw: scrivener_raid}
  # scrivener_hails
  - scrivener_cargo
  # land_at_offcut
  - {draw: two_degrees}
  - degrees_sump
  # offcut
  - work_at_offcut
  - cricket_notice
  # cricket_offer
  - cricket_study
  # offcut
  - load_at_offcut
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - cricket_call
  # cricket_supper
  - cricket_plant
  # cricket_bells
  - cricket_look_away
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
  - to_noon
  # under_way
  - toll_feed_him
  # land_at_noon
  - {draw: heiress_asks}
  - heiress_flatter
  # term_day
  - pay_what_you_can_spare
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - {choose: strake_forbid, outcome: success}
  # noon
  - work_at_noon
  - lunch_notice
  # lunch_soup
  - {choose: lunch_bluff, outcome: success}
  # lunch_fish
  - {choose: lunch_drive, outcome: success}
  # noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: spare_suit}
  - {choose: suit_keep, outcome: success}
  # land_at_armistice
  - {draw: the_commodore}
  - {choose: commodore_argue, outcome: success}
  # armistice
  - work_at_armistice
  - wages_notice
  # wages_road
  - {choose: wages_minefield, outcome: success}
  # wages_hill
  - wages_deliver
  # armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: sixty_two}
  - {choose: sixty_sling, outcome: success}
  # land_at_offcut
  - {draw: breath_proposal}
  - {choose: breath_lend, outcome: success}
  # offcut
  - work_at_offcut
  - pump_notice
  # pump_plan
  - pump_slack
  - pump_chain
  # pump_outside
  - pump_pay
  # offcut
  - cast_off
  # chart
  - buy_fuel
  - to_armistice
  # under_way
  - {draw: duct_cricket}
  - {choose: duct_stay, outcome: success}
  # land_at_armistice
  - lisle_look
  # armistice
  - work_at_armistice
  - beet_notice
  # beet_offer
  - beet_today
  # beet_gate
  - beet_duel
  # beet_fight
  - {choose: beet_clamp, outcome: success}
  - {choose: beet_hail, outcome: success}
  - {outcome: won}
  # beet_hatch
  - beet_stove
  # armistice
  - cast_off
  # chart
  - buy_fuel
  - to_offcut
  # under_way
  - {draw: quiet_jump}
  # land_at_offcut
  - {draw: doorframe}
  - {choose: doorframe_saw, outcome: success}
  # offcut
  - work_at_offcut
  - live_notice
  # live_offer
  - {choose: live_by_the_cut, outcome: success}
  # live_magazine
  - live_cut
  # live_key
  - live_climb
  # live_after
  - live_take_pay
  # offcut
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: chattel_call}
  # land_at_hush
  - {draw: quiet_quay}
  # the_last_window
  - ask_for_a_year
ending: another_year
