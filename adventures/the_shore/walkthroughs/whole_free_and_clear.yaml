description: A fresh crew pays off the ship by work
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
  - {choose: strake_wire, outcome: success}
  # strake_gate
  - strake_say_sulking
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_lantern
  # under_way
  - {draw: quiet_jump}
  # land_at_lantern
  - {draw: moth_postcard}
  # lantern
  - buy_bean_rack
  - work_at_lantern
  - plots
  # plots_tower
  - {choose: plots_compute, outcome: success}
  # plots_telescope
  - plots_query_wind
  # plots_post
  - plots_send_six
  # lantern
  - cast_off
  # chart
  - to_hush
  # under_way
  - {draw: gossamers}
  - gossamer_pass
  # land_at_hush
  - {draw: quiet_quay}
  # hush
  - work_at_hush
  - meter_notice
  # meter_supper
  - meter_ask_stool
  - meter_ask_sleep
  - meter_stay
  # meter_night
  - {choose: meter_introduce, outcome: failure}
  # hush
  - cast_off
  # chart
  - fill_up
  - to_candlemas
  # under_way
  - {draw: chattel_call}
  # land_at_candlemas
  - {draw: quiet_quay}
  # candlemas
  - sell_stationery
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
  - pod_hide_him
  # candlemas
  - load_at_candlemas
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: own_voice}
  - voice_on
  # land_at_noon
  - runner_sell
  # noon
  - strake_deliver
  # strake_steps
  - strake_go_in
  # strake_registrar
  - {choose: strake_forbid, outcome: failure}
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
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: a_voice_in_the_lane}
  - {choose: beacon_follow, outcome: success}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - work_at_armistice
  - beet_notice
  # beet_offer
  - beet_today
  # beet_gate
  - beet_duel
  # beet_fight
  - {choose: beet_hail, outcome: success}
  - {choose: beet_clamp, outcome: success}
  - {outcome: won}
  # beet_hatch
  - beet_stove
  # armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: middle_ground}
  - rod_cut
  # land_at_offcut
  - chalk_report
  # term_day
  - pay_what_you_can_spare
  # offcut
  - sell_fish
  - work_at_offcut
  - cricket_notice
  # cricket_offer
  - cricket_study
  # offcut
  - load_at_offcut
  - cast_off
  # chart
  - fill_up
  - to_tollgate
  # under_way
  - toll_read_his_list
  # land_at_tollgate
  - {draw: quiet_quay}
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
  - {choose: box_lie, outcome: success}
  # tollgate
  - cast_off
  # chart
  - to_lantern
  # under_way
  - {draw: scrivener_raid}
  # scrivener_hails
  - scrivener_cargo
  # land_at_lantern
  - {draw: goat}
  - goat_lamp_man
  # lantern
  - work_at_lantern
  - twelve
  # twelve_rows
  - twelve_take_ticket
  # twelve_machine
  - twelve_recall
  # lantern
  - load_at_lantern
  - cast_off
  # chart
  - fill_up
  - to_hush
  # under_way
  - {draw: bus_invitation}
  # land_at_hush
  - {draw: the_commodore}
  - commodore_retainer
  # hush
  - sell_brass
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
  - load_at_hush
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: runaway}
  - {choose: runaway_shoulder, outcome: success}
  # land_at_candlemas
  - {draw: pep_crate}
  - pep_crate_take
  # candlemas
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
  - cast_off
  # chart
  - fill_up
  - to_noon
  # under_way
  - {draw: wishbone}
  - {choose: wishbone_fly, outcome: success}
  # land_at_noon
  - {draw: heiress_asks}
  - heiress_truth
  # term_day
  - pay_what_you_can_spare
  # noon
  - sell_mushrooms
  - work_at_noon
  - lunch_notice
  # lunch_soup
  - lunch_own_up
  # lunch_fish
  - {choose: lunch_drive, outcome: success}
  # noon
  - load_at_noon
  - cast_off
  # chart
  - to_armistice
  # under_way
  - {draw: wishbone_again}
  - {choose: wishbone_cut, outcome: success}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - sell_wine
  - cricket_call
  # cricket_supper
  - cricket_plant
  # cricket_bells
  - {choose: cricket_fetch, outcome: success}
  # armistice
  - work_at_armistice
  - qm_notice
  # qm_offer
  - {choose: qm_borrow, outcome: success}
  # qm_real
  - {choose: qm_race, outcome: failure}
  # qm_wall
  - {choose: qm_certify, outcome: success}
  # armistice
  - load_at_armistice
  - cast_off
  # chart
  - to_offcut
  # under_way
  - inspection_wave
  # land_at_offcut
  - {draw: quiet_quay}
  # offcut
  - sell_boots
  - work_at_offcut
  - live_notice
  # live_offer
  - {choose: live_by_the_cut, outcome: failure}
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
  - {draw: fuel_snow}
  - snow_edge
  - snow_enough
  # land_at_tollgate
  - {draw: survey_of_wind}
  - survey_drawer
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
  - fill_up
  - to_lantern
  # under_way
  - {draw: spare_suit}
  - suit_lock
  # land_at_lantern
  - {draw: quiet_quay}
  # lantern
  - sell_pipe
  - work_at_lantern
  - pear
  # pear_tree
  - pear_by_the_tank
  # lantern
  - cast_off
  # chart
  - to_hush
  # under_way
  - pear_leave
  # land_at_hush
  - {draw: two_degrees}
  - degrees_escort
  # hush
  - pear_deliver
  # pear_lease
  - pear_plant
  # hush
  - work_at_hush
  - bride_notice
  # bride_offer
  - bride_accept
  # bride_stairs
  - bride_stand
  # bride_fight
  - {choose: bride_name_them, outcome: success}
  - {outcome: won}
  # hush
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: painted_dial}
  - dial_echo
  # land_at_candlemas
  - {draw: bridegroom}
  - bridegroom_spare
  # candlemas
  - bride_deliver
  # bride_wedding
  - bride_confess
  # candlemas
  - work_at_candlemas
  - garrity
  # garrity_counter
  - {choose: garrity_haggle, outcome: failure}
  - garrity_gift
  - garrity_yes
  # garrity_key
  - garrity_go
  # the_last_window
  - sail_free
ending: free_and_clear
