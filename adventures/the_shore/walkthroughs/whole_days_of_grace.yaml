description: 'A whole season, and the tug is beaten off'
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
  - chattel_school
  # chattel_form
  - chattel_tell
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_offcut
  # under_way
  - {draw: quiet_jump}
  # land_at_offcut
  - {draw: quiet_quay}
  # offcut
  - pep_card
  # pep_meet
  - {choose: pep_steal, outcome: success}
  # offcut
  - moth_ridge
  # moth_hut
  - moth_confess
  # offcut
  - work_at_offcut
  - cricket_notice
  # cricket_offer
  - cricket_pocket
  # offcut
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: foretold}
  - foretold_pass
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - sell_stationery
  - moth_warden
  # moth_office
  - moth_take_post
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
  - qm_build
  # qm_sham
  - {choose: qm_object, outcome: success}
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: barber}
  - barber_slate
  # land_at_noon
  - {draw: quiet_quay}
  # noon
  - chattel_visit
  # chattel_house
  - {choose: chattel_ask_her, outcome: failure}
  # noon
  - bus_call_on_sennar
  # bus_sennar
  - {choose: bus_treat, outcome: success}
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - {choose: strake_lurch, outcome: success}
  # noon
  - chattel_hearing
  # chattel_court
  - chattel_confess
  # noon
  - work_at_noon
  - pears_notice
  # pears_offer
  - pears_kitchen
  # pears_view
  - pears_lot_three
  # pears_bidding
  - {choose: pears_flinch, outcome: success}
  # pears_dinner
  - pears_thirteenth
  # noon
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - toll_read_his_list
  # land_at_candlemas
  - runner_sell
  # candlemas
  - sell_boots
  - bus_find_driver
  # bus_driver
  - bus_listen
  # term_day
  - pay_what_you_can_spare
  # candlemas
  - work_at_candlemas
  - pod
  # pod_bedside
  - pod_locker
  - pod_boat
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
  - load_at_candlemas
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: duct_cricket}
  - {choose: duct_stay, outcome: success}
  # land_at_hush
  - {draw: quiet_quay}
  # hush
  - bus_to_the_tuners
  # bus_tuners
  - bus_keep
  # hush
  - sell_fish
  - work_at_hush
  - fall_notice
  # fall_offer
  - {choose: fall_buy_props, outcome: success}
  # fall_first
  - {choose: fall_go_on, outcome: success}
  # fall_second
  - fall_stop
  # fall_prop
  - fall_give_prop
  # hush
  - load_at_hush
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: own_voice}
  - voice_on
  # land_at_lantern
  - word_work
  # lantern
  - ninth_moose
  # ninth_foreman
  - ninth_ask_why
  - ninth_buy_chart
  # lantern
  - tull_carbons
  # tull_lagging
  - tull_hire_hands
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - plots
  # plots_tower
  - {choose: plots_compute, outcome: success}
  # plots_telescope
  - plots_query_copy
  # plots_post
  - {choose: plots_send_as_drawn, outcome: success}
  # lantern
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: chainman}
  - chainman_tell
  # land_at_tollgate
  - {draw: chattel_after}
  # tollgate
  - ask_miss_pargeter
  # after_hours
  - pargeter_errand
  # tollgate
  - tell_nessa
  - put_nessa_off
  - sell_mushrooms
  - pep_scale_card
  # pep_scale
  - pep_pay_scale
  # tollgate
  - tull_hearing
  # tull_corridor
  - tull_go_in
  # tull_committee
  - tull_truth
  # tollgate
  - visit_the_bank
  # bank
  - pay_off
  # tollgate
  - work_at_tollgate
  - repo_notice
  # repo_offer
  - repo_read
  # tollgate
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: a_voice_in_the_lane}
  - {choose: beacon_follow, outcome: success}
  # land_at_offcut
  - chalk_report
  # offcut
  - pep_post_card
  # pep_tank
  - pep_blow
  # offcut
  - repo_serve
  # repo_picket
  - {choose: repo_creep, outcome: success}
  # repo_cabin
  - repo_take
  # offcut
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
  - to_armistice
  # under_way
  - {draw: wishbone}
  - {choose: wishbone_cheat, outcome: success}
  # land_at_armistice
  - {draw: the_commodore}
  - commodore_retainer
  # armistice
  - {choose: moth_walk, outcome: success}
  # moth_field
  - {choose: moth_for_home, outcome: success}
  - moth_carry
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
  - to_noon
  # under_way
  - {draw: surplus}
  - {choose: surplus_keep, outcome: success}
  # land_at_noon
  - {draw: two_degrees}
  - degrees_escort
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
  - buy_fuel
  - to_candlemas
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # candlemas
  - work_at_candlemas
  - garrity
  # garrity_counter
  - garrity_fifty
  - garrity_eight
  - garrity_yes
  # garrity_key
  - garrity_go
  # candlemas
  - cast_off
  # chart
  - buy_fuel
  - buy_fuel
  - to_hush
  # under_way
  - inspection_fight
  - {choose: inspection_foul, outcome: success}
  - {choose: inspection_foul, outcome: success}
  - {outcome: won}
  # land_at_hush
  - {draw: quiet_quay}
  # hush
  - ninth_home
  # ninth_kitchen
  - ninth_lie
  # ninth_confession
  - {choose: ninth_dive, outcome: success}
  # hush
  - ninth_call
  # ninth_door
  - ninth_let_kiln
  # hush
  - sell_pipe
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_stay
  # meter_night
  - {choose: meter_introduce, outcome: success}
  # hush
  - cast_off
  # chart
  - to_nowhere
  # point_of_no_return
  - go_now
  # the_picket
  - picket_jumper
  # grace
  - see_the_orchards
  - orchards_ask
  - see_the_far_field
  - corin_promise
  # supper_on_grace
  - say_it_is_a_prison
  # the_asking
  - fight_for_grace
  # the_last_fight
  - {choose: last_geyser, outcome: success}
  - {choose: last_picket, outcome: success}
  - {choose: last_beacon, outcome: success}
  - {choose: last_picket, outcome: success}
  - {choose: last_picket, outcome: success}
  # after_the_fight
  - stay_after_all
  # staying
  - keep_the_beacon
ending: days_of_grace
