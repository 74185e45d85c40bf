description: 'A whole season, and Grace is leased to Umbral'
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
  - chattel_school
  # chattel_form
  - chattel_joke
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_offcut
  # under_way
  - {draw: duct_cricket}
  - duct_out
  # land_at_offcut
  - {draw: quiet_quay}
  # offcut
  - moth_ridge
  # moth_hut
  - moth_keep_quiet
  # offcut
  - pep_card
  # pep_meet
  - {choose: pep_steal, outcome: success}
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
  - {draw: a_voice_in_the_lane}
  - {choose: beacon_follow, outcome: success}
  # land_at_armistice
  - runner_release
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
  - {draw: tappers}
  - tappers_pay
  # land_at_noon
  - {draw: shadow_bailiff}
  - shadow_let
  # noon
  - bus_call_on_sennar
  # bus_sennar
  - {choose: bus_treat, outcome: success}
  # noon
  - chattel_visit
  # chattel_house
  - chattel_take_purse
  # noon
  - work_at_noon
  - duel_notice
  # duel_offer
  - duel_call
  # noon
  - chattel_hearing
  # chattel_court
  - chattel_buy
  # noon
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: sool_adrift}
  - {choose: adrift_price, outcome: success}
  # land_at_candlemas
  - {draw: quiet_quay}
  # candlemas
  - sell_boots
  - bus_find_driver
  # bus_driver
  - bus_walk_off
  # candlemas
  - work_at_candlemas
  - garrity
  # garrity_counter
  - garrity_fifty
  - garrity_thirty
  - garrity_umbral
  # garrity_key
  - garrity_go
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: quiet_jump}
  # land_at_hush
  - chalk_join
  # term_day
  - pay_most_of_it
  # hush
  - sell_fish
  - bus_to_the_tuners
  # bus_tuners
  - bus_keep
  # hush
  - work_at_hush
  - listen_notice
  # listen_offer
  - listen_ask_trays
  - listen_accept
  # listen_outside
  - {choose: listen_fly, outcome: success}
  # listen_hearing
  - listen_tray_porridge
  - listen_say_nothing
  # hush
  - load_at_hush
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: quiet_jump}
  # land_at_lantern
  - {draw: two_degrees}
  - {choose: degrees_check, outcome: success}
  # lantern
  - tull_carbons
  # tull_lagging
  - {choose: tull_goes_in, outcome: success}
  # lantern
  - ninth_moose
  # ninth_foreman
  - ninth_be_angry
  - {choose: ninth_steal_chart, outcome: success}
  # lantern
  - work_at_lantern
  - pledges
  # pledges_stairs
  - pledges_go_bare
  # pledges_room
  - pledges_fetch_till
  - {choose: pledges_fetch_trays, outcome: success}
  - pledges_stop
  # pledges_claim
  - pledges_pay_claim
  # pledges_counter
  - pledges_keep
  # lantern
  - buy_bean_rack
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: middle_ground}
  - rod_cut
  # tollgate
  - ask_miss_pargeter
  # after_hours
  - pargeter_errand
  # tollgate
  - pep_scale_card
  # pep_scale
  - {choose: pep_snatch_scale, outcome: success}
  # tollgate
  - sell_mushrooms
  - tull_hearing
  # tull_corridor
  - tull_rehearse
  # tull_committee
  - tull_truth
  # tollgate
  - tell_nessa
  - put_nessa_off
  - work_at_tollgate
  - repo_notice
  # repo_offer
  - repo_sign
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - to_offcut
  # under_way
  - toll_take_him_off
  # land_at_offcut
  - {draw: quiet_quay}
  # offcut
  - repo_serve
  # repo_picket
  - repo_subscribe
  # repo_cabin
  - {choose: repo_swap, outcome: success}
  # offcut
  - pep_post_card
  # pep_tank
  - {choose: pep_crawl, outcome: success}
  # pep_inside
  - pep_deliver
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
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: namesake}
  - namesake_keep
  # land_at_armistice
  - {draw: the_depositor}
  - depositor_warn
  # armistice
  - sell_stationery
  - {choose: moth_walk, outcome: success}
  # moth_field
  - {choose: moth_for_door, outcome: failure}
  - moth_carry
  # armistice
  - duel_attend
  # duel_dawn
  - {choose: duel_coach, outcome: success}
  # term_day
  - pay_what_you_can_spare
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
  - load_at_armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: foretold}
  - {choose: foretold_count, outcome: success}
  # land_at_noon
  - lisle_swear
  # noon
  - fuse_deliver
  # fuse_hotel
  - fuse_sell
  # noon
  - work_at_noon
  - ornament_notice
  # ornament_offer
  - ornament_report_maid
  # ornament_questions
  - ornament_enough
  # ornament_work
  - {choose: ornament_cut, outcome: success}
  # ornament_number
  - ornament_tell_slate
  # noon
  - cast_off
  # chart
  - buy_fuel
  - to_candlemas
  # under_way
  - {draw: barber}
  - barber_self
  # land_at_candlemas
  - all_out_strike
  # candlemas
  - sell_boots
  - work_at_candlemas
  - cots
  # cots_gallery
  - {choose: cots_empty, outcome: success}
  # candlemas
  - cast_off
  # chart
  - buy_fuel
  - buy_fuel
  - to_hush
  # under_way
  - {draw: gossamers}
  - gossamer_pass
  # land_at_hush
  - shutting_pass
  # hush
  - ninth_home
  # ninth_kitchen
  - ninth_lie
  # ninth_confession
  - ninth_stay
  # hush
  - cots_find_her
  # cots_cellar
  - cots_let_sale
  # cots_call
  - cots_cover
  - cots_oblige
  # hush
  - ninth_call
  # ninth_door
  - ninth_let_kiln
  # hush
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_ask_sleep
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
  - picket_lemuel
  # grace
  - see_the_orchards
  - orchards_help
  - see_the_counting_house
  - counting_leave
  # supper_on_grace
  - say_it_is_good
  # the_asking
  - {choose: call_umbral, outcome: success}
ending: the_lease
