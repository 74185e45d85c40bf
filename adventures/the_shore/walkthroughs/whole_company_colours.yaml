description: 'A whole season, and Grace is sold to GANYMEDE'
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
  - sell_fish
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_ask_sleep
  - meter_ask_stool
  - meter_ask_door
  - meter_stay
  # meter_night
  - {choose: meter_introduce, outcome: success}
  # hush
  - load_at_hush
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: pim_stows}
  - stowaway_report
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
  - {choose: tull_goes_in, outcome: success}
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
  - {draw: scrivener_raid}
  # scrivener_hails
  - {choose: scrivener_run, outcome: success}
  # land_at_tollgate
  - {draw: quiet_quay}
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
  - pargeter_errand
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
  - steam_hush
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
  - {draw: the_commodore}
  - commodore_retainer
  # offcut
  - pep_post_card
  # pep_tank
  - pep_crawl_talk
  # pep_inside
  - pep_deliver
  # offcut
  - work_at_offcut
  - pump_notice
  # pump_plan
  - pump_sand
  - {choose: pump_chain, outcome: success}
  # pump_outside
  - pump_pay
  # offcut
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: namesake}
  - {choose: namesake_cut, outcome: failure}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - {choose: moth_walk, outcome: success}
  # moth_field
  - {choose: moth_for_home, outcome: failure}
  - moth_leave
  # armistice
  - sell_stationery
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
  # term_day
  - pay_what_you_can_spare
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - buy_fuel
  - to_noon
  # under_way
  - {draw: quiet_jump}
  # land_at_noon
  - {draw: quiet_quay}
  # noon
  - chattel_hearing
  # chattel_court
  - chattel_confess
  # noon
  - work_at_noon
  - duel_notice
  # duel_offer
  - duel_read
  # noon
  - go_aboard
  # aboard
  - work_for_fuel
  # noon
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {choose: inspection_run, outcome: success}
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
  - flood_leave_bucket
  # candlemas
  - cast_off
  # chart
  - buy_fuel
  - to_hush
  # under_way
  - {draw: middle_ground}
  - rod_cut
  # land_at_hush
  - {draw: widow_walk}
  - widow_enter
  # hush
  - pump_deliver
  # pump_delivery
  - {choose: pump_fit_hot, outcome: success}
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
  - listen_say_warm
  # hush
  - cast_off
  # chart
  - to_nowhere
  # point_of_no_return
  - go_now
  # the_picket
  - {choose: picket_slip_by, outcome: success}
  # grace
  - see_the_counting_house
  - counting_persuade
  - see_the_orchards
  - orchards_ask
  # supper_on_grace
  - say_it_is_good
  # the_asking
  - {choose: sell_to_brandreth, outcome: success}
ending: company_colours
