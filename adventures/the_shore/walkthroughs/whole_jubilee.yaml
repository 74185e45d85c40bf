description: 'A whole season, and the books are read to the Slate'
set: {lantern_fate: sold, sool_fate: arrested, debt_cleared: 'true', promise_broken: 'true', fitter_rescued: 'false', ruling: master, dunnock_fate: spared, appeal: carried}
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
  - box_window
  # box_vigil
  - box_follow_rake
  # box_dot
  - box_leave_her
  # box_report
  - box_truth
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
  - {draw: quiet_jump}
  # land_at_offcut
  - {draw: breath_proposal}
  - breath_charge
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
  - unbolt_notice
  # unbolt_offer
  - {choose: unbolt_lean, outcome: success}
  # unbolt_chart
  - unbolt_copy
  # unbolt_tube
  - unbolt_stand
  - {choose: unbolt_kink, outcome: failure}
  - {outcome: won}
  # unbolt_name
  - unbolt_name_pin
  # offcut
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: quiet_jump}
  # land_at_armistice
  - {choose: runner_press, outcome: success}
  # armistice
  - sell_stationery
  - moth_warden
  # moth_office
  - moth_take_post
  # armistice
  - work_at_armistice
  - wages_notice
  # wages_road
  - {choose: wages_minefield, outcome: success}
  # wages_hill
  - wages_deliver
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: sool_adrift}
  - {choose: adrift_price, outcome: failure}
  # land_at_noon
  - {draw: shadow_bailiff}
  - shadow_let
  # noon
  - bus_call_on_sennar
  # bus_sennar
  - bus_buy
  # noon
  - chattel_visit
  # chattel_house
  - chattel_take_log
  # noon
  - work_at_noon
  - ornament_notice
  # ornament_offer
  - ornament_ask_maid
  # ornament_questions
  - ornament_die
  - ornament_pain
  # ornament_work
  - ornament_mend
  # ornament_number
  - ornament_tell_slate
  # noon
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - toll_read_his_list
  # land_at_candlemas
  - {draw: quiet_quay}
  # candlemas
  - sell_boots
  - bus_find_driver
  # bus_driver
  - bus_walk_off
  # candlemas
  - work_at_candlemas
  - cots
  # cots_gallery
  - {choose: cots_empty, outcome: success}
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: dunnock_outside}
  - {choose: outside_talk, outcome: failure}
  # land_at_hush
  - chalk_join
  # term_day
  - pay_the_instalment
  # hush
  - sell_fish
  - bus_to_the_tuners
  # bus_tuners
  - {choose: bus_cut, outcome: success}
  # hush
  - cots_find_her
  # cots_cellar
  - {choose: cots_mend, outcome: success}
  # cots_call
  - cots_name_her
  - cots_squeeze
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
  - load_at_hush
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: middle_ground}
  - rod_cut
  # land_at_lantern
  - word_pass
  # lantern
  - ninth_moose
  # ninth_foreman
  - ninth_ask_why
  - {choose: ninth_steal_chart, outcome: success}
  # lantern
  - tull_carbons
  # tull_lagging
  - tull_hire_hands
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - twelve
  # twelve_rows
  - {choose: twelve_find_ticket, outcome: failure}
  # twelve_fight
  - {choose: twelve_doors, outcome: failure}
  - {choose: twelve_cable, outcome: success}
  - {choose: twelve_cable, outcome: success}
  # twelve_list
  - twelve_burn_list
  # lantern
  - cast_off
  # chart
  - to_tollgate
  # under_way
  - {draw: foretold}
  - foretold_pass
  # land_at_tollgate
  - {draw: cookhouse}
  - cookhouse_pay
  # tollgate
  - tull_hearing
  # tull_corridor
  - tull_call_iyo
  # tull_committee
  - {choose: tull_lie, outcome: failure}
  # tollgate
  - sell_mushrooms
  - pep_scale_card
  # pep_scale
  - pep_pay_scale
  # tollgate
  - ask_miss_pargeter
  # after_hours
  - pargeter_books
  # tollgate
  - tell_nessa
  - put_nessa_off
  - work_at_tollgate
  - steam_notice
  # steam_offer
  - steam_see_boiler
  # steam_warm
  - {choose: steam_half_turn, outcome: success}
  # steam_hot
  - steam_stop
  # steam_tray
  - steam_tell
  # tollgate
  - visit_the_bank
  # bank
  - pay_five_thousand
  - back_to_the_quay
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: a_voice_in_the_lane}
  - beacon_switch_off
  # land_at_offcut
  - all_out_scab
  # offcut
  - pep_post_card
  # pep_tank
  - pep_crawl_talk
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
  - live_take_half
  # offcut
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: scrivener_raid}
  # scrivener_hails
  - scrivener_fight
  - {choose: scrivener_chain, outcome: success}
  - {choose: scrivener_bell, outcome: success}
  - {choose: scrivener_boiler, outcome: success}
  - {choose: scrivener_sham, outcome: success}
  # land_at_armistice
  - {draw: two_degrees}
  - degrees_escort
  # armistice
  - sell_stationery
  - {choose: moth_walk, outcome: failure}
  # moth_field
  - {choose: moth_for_door, outcome: failure}
  - moth_carry
  # armistice
  - work_at_armistice
  - qm_notice
  # qm_offer
  - {choose: qm_borrow, outcome: success}
  # qm_real
  - {choose: qm_race, outcome: success}
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # land_at_noon
  - {draw: the_depositor}
  - depositor_warn
  # term_day
  - pay_it_all
  # noon
  - chattel_hearing
  # chattel_court
  - {choose: chattel_sit, outcome: success}
  # noon
  - work_at_noon
  - duel_notice
  # duel_offer
  - duel_call
  # noon
  - cast_off
  # chart
  - buy_fuel
  - to_candlemas
  # under_way
  - {draw: quiet_jump}
  # land_at_candlemas
  - {draw: counsel_calls}
  - lisle_inquiry
  # candlemas
  - sell_boots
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
  - load_at_candlemas
  - cast_off
  # chart
  - buy_fuel
  - buy_fuel
  - to_hush
  # under_way
  - {draw: surplus}
  - surplus_back
  # land_at_hush
  - {draw: match_couple}
  - match_strike
  # hush
  - ninth_home
  # ninth_kitchen
  - ninth_show
  # ninth_confession
  - ninth_stay
  # hush
  - ninth_call
  # ninth_door
  - ninth_keep
  # hush
  - sell_fish
  - work_at_hush
  - fall_notice
  # fall_offer
  - {choose: fall_start, outcome: success}
  # fall_first
  - {choose: fall_go_on, outcome: success}
  # fall_second
  - fall_stop
  # fall_prop
  - fall_give_prop
  # hush
  - cast_off
  # chart
  - to_nowhere
  # point_of_no_return
  - go_now
  # the_picket
  - picket_heave_to
  # grace
  - see_the_counting_house
  - counting_persuade
  - see_the_far_field
  - corin_promise
  # supper_on_grace
  - say_what_it_did_to_her
  # the_asking
  - {choose: call_the_slate, outcome: success}
ending: jubilee
