description: 'A whole season at random, and a run for it'
set: {lantern_fate: sold, sool_fate: partner, debt_cleared: 'false', promise_broken: 'true', fitter_rescued: 'false', ruling: signed, dunnock_fate: drowned, appeal: carried}
steps:
  # window_nine
  - buy_the_coil
  - promise_nessa
  # tollgate
  - visit_the_bank
  # bank
  - pay_a_thousand
  - back_to_the_quay
  # tollgate
  - tull_card
  # tull_cupboard
  - tull_take
  # tollgate
  - visit_the_chandler
  # chandler
  - buy_goggles
  - back_to_the_quay
  # tollgate
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: quiet_jump}
  # land_at_noon
  - {draw: heiress_asks}
  - heiress_truth
  # noon
  - load_at_noon
  - work_at_noon
  - pears_notice
  # pears_offer
  - pears_kitchen
  # pears_view
  - pears_lot_two
  # pears_bidding
  - {choose: pears_blind, outcome: success}
  # noon
  - visit_the_arcade
  # arcade
  - buy_clothes
  - back_to_the_quay
  # noon
  - visit_the_arcade
  # arcade
  - back_to_the_quay
  # noon
  - go_aboard
  # aboard
  - back_to_the_quay
  # noon
  - bus_call_on_sennar
  # bus_sennar
  - {choose: bus_treat, outcome: success}
  # noon
  - cast_off
  # chart
  - back_to_the_quay
  # noon
  - visit_the_arcade
  # arcade
  - back_to_the_quay
  # noon
  - go_aboard
  # aboard
  - lie_over
  # noon
  - cast_off
  # chart
  - study_the_chart
  - to_armistice
  # under_way
  - {draw: foretold}
  - foretold_pass
  # land_at_armistice
  - {draw: moth_postcard}
  # armistice
  - go_aboard
  # aboard
  - work_for_fuel
  # armistice
  - visit_the_armoury
  # armoury
  - back_to_the_quay
  # armistice
  - cast_off
  # chart
  - to_noon
  # under_way
  - {draw: quiet_jump}
  # land_at_noon
  - {draw: two_degrees}
  - degrees_sump
  # noon
  - visit_the_arcade
  # arcade
  - back_to_the_quay
  # noon
  - cast_off
  # chart
  - study_the_chart
  - to_candlemas
  # under_way
  - {draw: quiet_jump}
  # land_at_candlemas
  - chalk_report
  # term_day
  - miss_it
  # candlemas
  - bus_find_driver
  # bus_driver
  - bus_listen
  # candlemas
  - go_aboard
  # aboard
  - make_a_call
  # relay
  - call_steelshield
  # candlemas
  - cast_off
  # chart
  - study_the_chart
  - buy_fuel
  - back_to_the_quay
  # candlemas
  - go_aboard
  # aboard
  - back_to_the_quay
  # candlemas
  - work_at_candlemas
  - pod
  # pod_bedside
  - pod_boat
  - {choose: pod_serum, outcome: success}
  # pod_rain
  - pod_ask_where
  # pod_slip
  - pod_rush
  - {choose: pod_chocks, outcome: success}
  - {outcome: won}
  # pod_log
  - pod_hide_him
  # candlemas
  - go_aboard
  # aboard
  - work_for_fuel
  # candlemas
  - go_aboard
  # aboard
  - lie_over
  # candlemas
  - cast_off
  # chart
  - to_hush
  # under_way
  - {draw: middle_ground}
  - rod_decline
  # land_at_hush
  - runner_sell
  # hush
  - visit_the_tuners
  # tuners
  - buy_rod
  - back_to_the_quay
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - bus_to_the_tuners
  # bus_tuners
  - {choose: bus_cut, outcome: success}
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - cast_off
  # chart
  - back_to_the_quay
  # hush
  - go_aboard
  # aboard
  - work_for_fuel
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - cast_off
  # chart
  - to_candlemas
  # under_way
  - {draw: a_voice_in_the_lane}
  - {choose: beacon_shout, outcome: success}
  # land_at_candlemas
  - {draw: counsel_calls}
  - lisle_look
  # candlemas
  - cast_off
  # chart
  - study_the_chart
  - to_hush
  # under_way
  - {draw: the_real_thing}
  - {choose: real_act, outcome: success}
  # land_at_hush
  - {draw: pep_crate}
  - pep_crate_decline
  # hush
  - work_at_hush
  - fall_notice
  # fall_offer
  - {choose: fall_start, outcome: failure}
  # fall_first
  - {choose: fall_go_on, outcome: success}
  # fall_second
  - {choose: fall_lift, outcome: success}
  # fall_prop
  - fall_give_prop
  # hush
  - go_aboard
  # aboard
  - dump_cargo
  - lie_over
  # term_day
  - miss_it
  # bailiffs
  - bailiffs_fight
  - {choose: bailiffs_ramp, outcome: success}
  - {outcome: won}
  # hush
  - go_aboard
  # aboard
  - work_for_fuel
  # hush
  - go_aboard
  # aboard
  - back_to_the_quay
  # hush
  - cast_off
  # chart
  - to_offcut
  # under_way
  - toll_feed_him
  # land_at_offcut
  - {draw: breath_proposal}
  - {choose: breath_lend, outcome: failure}
  # offcut
  - load_at_offcut
  - visit_the_yard
  # yard
  - back_to_the_quay
  # offcut
  - cast_off
  # chart
  - study_the_chart
  - to_hush
  # under_way
  - {draw: chattel_call}
  # land_at_hush
  - {draw: widow_walk}
  - widow_pass
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - sell_pipe
  - cast_off
  # chart
  - fill_up
  - back_to_the_quay
  # hush
  - visit_the_tuners
  # tuners
  - back_to_the_quay
  # hush
  - cast_off
  # chart
  - to_offcut
  # under_way
  - {draw: wishbone}
  - wishbone_decline
  # land_at_offcut
  - {draw: the_commodore}
  - {choose: commodore_argue, outcome: success}
  # offcut
  - go_aboard
  # aboard
  - make_a_call
  # relay
  - call_sennar
  - sennar_board
  # offcut
  - cast_off
  # chart
  - back_to_the_quay
  # offcut
  - moth_ridge
  # moth_hut
  - moth_keep_quiet
  # offcut
  - go_aboard
  # aboard
  - lie_over
  # offcut
  - go_aboard
  # aboard
  - lie_over
  # the_last_window
  - run_for_it
ending: sheet_nine
