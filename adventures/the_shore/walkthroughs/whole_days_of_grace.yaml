description: 'A whole season, and the tug is beaten off'
set: {lantern_fate: saved, sool_fate: turned, debt_cleared: 'true', promise_broken: 'true', fitter_rescued: 'true', ruling: none, dunnock_fate: drowned, appeal: none}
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
  - box_leave_her
  # box_report
  - box_truth
  # tollgate
  - chattel_school
  # chattel_form
  - chattel_lawyer
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_offcut
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # land_at_offcut
  - {draw: quiet_quay}
  # offcut
  - moth_ridge
  # moth_hut
  - moth_confess
  # offcut
  - pep_card
  # pep_meet
  - pep_stow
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
  - to_armistice
  # under_way
  - {draw: equipment}
  - {choose: equipment_table, outcome: success}
  # land_at_armistice
  - {draw: banns_corporal}
  - banns_marry
  # armistice
  - moth_warden
  # moth_office
  - moth_take_post
  # armistice
  - sell_stationery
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
  - {draw: sool_adrift}
  - adrift_leave
  # land_at_noon
  - {choose: runner_press, outcome: success}
  # noon
  - chattel_visit
  # chattel_house
  - {choose: chattel_ask_her, outcome: success}
  # noon
  - bus_call_on_sennar
  # bus_sennar
  - bus_buy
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
  - pears_thirteenth
  # noon
  - chattel_hearing
  # chattel_court
  - chattel_confess
  # noon
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: gossamers}
  - gossamer_pass
  # land_at_candlemas
  - {draw: quiet_quay}
  # candlemas
  - bus_find_driver
  # bus_driver
  - bus_walk_off
  # candlemas
  - sell_boots
  - work_at_candlemas
  - garrity
  # garrity_counter
  - {choose: garrity_haggle, outcome: success}
  - garrity_eight
  - garrity_umbral
  # garrity_key
  - garrity_stay
  # term_day
  - pay_what_you_can_spare
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: quiet_jump}
  # land_at_hush
  - chalk_report
  # hush
  - sell_fish
  - bus_to_the_tuners
  # bus_tuners
  - bus_keep
  # hush
  - work_at_hush
  - fall_notice
  # fall_offer
  - {choose: fall_start, outcome: success}
  # fall_first
  - {choose: fall_go_on, outcome: success}
  # fall_second
  - fall_stop
  # fall_prop
  - fall_say_age
  # hush
  - load_at_hush
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - toll_feed_him
  # land_at_lantern
  - word_own
  # lantern
  - ninth_moose
  # ninth_foreman
  - ninth_be_angry
  - {choose: ninth_steal_chart, outcome: success}
  # lantern
  - tull_carbons
  # tull_lagging
  - tull_call_moose
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - pledges
  # pledges_stairs
  - pledges_go_bare
  # pledges_room
  - pledges_stop
  # lantern
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: chainman}
  - chainman_tell
  # tollgate
  - ask_miss_pargeter
  # after_hours
  - pargeter_books
  # tollgate
  - tull_hearing
  # tull_corridor
  - tull_rehearse
  # tull_committee
  - {choose: tull_lie, outcome: failure}
  # tollgate
  - tell_nessa
  - put_nessa_off
  - sell_mushrooms
  - pep_scale_card
  # pep_scale
  - pep_work_scale
  # tollgate
  - work_at_tollgate
  - strake_notice
  # strake_offer
  - {choose: strake_wire, outcome: success}
  # strake_gate
  - strake_say_sulking
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: quiet_jump}
  # land_at_offcut
  - lisle_inquiry
  # offcut
  - pep_post_card
  # pep_tank
  - pep_crawl_talk
  # pep_inside
  - pep_deliver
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
  - to_armistice
  # under_way
  - {draw: fuel_snow}
  - snow_edge
  - {choose: snow_deeper, outcome: success}
  # land_at_armistice
  - {draw: plate_private}
  - plate_sergeant
  # term_day
  - miss_it
  # armistice
  - {choose: moth_walk, outcome: success}
  # moth_field
  - {choose: moth_for_home, outcome: success}
  - moth_carry
  # armistice
  - sell_stationery
  - work_at_armistice
  - fuse_notice
  # fuse_offer
  - fuse_go_down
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
  - {draw: barber}
  - barber_tugs
  # land_at_noon
  - {draw: the_depositor}
  - depositor_speak
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - strake_tip_usher
  # noon
  - fuse_deliver
  # fuse_hotel
  - fuse_sell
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
  - to_candlemas
  # under_way
  - {draw: surplus}
  - {choose: surplus_keep, outcome: success}
  # candlemas
  - sell_boots
  - work_at_candlemas
  - pod
  # pod_bedside
  - pod_wound
  - pod_locker
  - {choose: pod_chalk, outcome: success}
  # pod_rain
  - pod_ask_who
  # pod_slip
  - pod_rush
  - {choose: pod_chocks, outcome: failure}
  - {outcome: won}
  # pod_log
  - pod_hide_him
  # candlemas
  - cast_off
  # chart
  - to_hush
  # under_way
  - {draw: a_voice_in_the_lane}
  - {choose: beacon_follow, outcome: success}
  # land_at_hush
  - {draw: the_commodore}
  - commodore_retainer
  # hush
  - ninth_home
  # ninth_kitchen
  - ninth_lie
  # ninth_confession
  - {choose: ninth_dive, outcome: success}
  # hush
  - ninth_call
  # ninth_door
  - ninth_keep
  # hush
  - work_at_hush
  - listen_notice
  # listen_offer
  - listen_accept
  # listen_outside
  - {choose: listen_fly, outcome: success}
  # listen_hearing
  - listen_tray_porridge
  - listen_say_warm
  # hush
  - cast_off
  # chart
  - to_nowhere
  # point_of_no_return
  - go_now
  # the_picket
  - picket_heave_to
  # grace
  - see_the_far_field
  - corin_promise
  - see_the_counting_house
  - counting_leave
  # supper_on_grace
  - say_it_is_a_prison
  # the_asking
  - fight_for_grace
  # the_last_fight
  - {choose: last_picket, outcome: success}
  - {choose: last_beacon, outcome: success}
  - {choose: last_geyser, outcome: success}
  - {choose: last_picket, outcome: success}
  - {choose: last_picket, outcome: failure}
  - {choose: last_picket, outcome: failure}
  - {choose: last_picket, outcome: success}
  # after_the_fight
  - stay_after_all
  # staying
  - put_out_the_beacon
ending: days_of_grace
