description: Takes work, trades, pays early and keeps the ship sound
rules:
  - choose: [never_at_candlemas, buy_the_coil, borrow_for_the_coil, promise_nessa]
  - choose: [pay_it_all, pay_off, settle_up, pay_what_you_can_spare, pay_the_instalment, pay_most_of_it, tell_the_wives, sail_free]
  - {choose: sell_the_gun, if: debt <= credits + 2000}
  - choose: [ask_for_a_year, bailiffs_let_in, hand_her_over]
  - avoid: [to_nowhere, study_the_chart, dump_cargo, no_work, "*_decline"]

  # On the quay.
  - choose: [sell_*, "*_deliver", repo_serve, cricket_call, duel_attend, cots_find_her, tull_card]
  - {choose: visit_the_bank, if: credits >= debt or credits >= 7000}
  - {choose: pay_five_thousand, if: credits >= 7000}
  - {choose: take_the_tanks, if: badly_hurt and days > 12}
  - {choose: buy_bean_rack, if: days > 30}
  - {choose: go_aboard, if: (vehicle.good_intent.crippled or vehicle.good_intent.failing) and days > 10}
  - {choose: mend_her_yourselves, if: vehicle.good_intent.crippled or vehicle.good_intent.failing}
  - choose: [work_at_*, "work_*.*"]
  - {choose: load_at_*, if: days > 12}
  - {choose: go_aboard, if: days < short_days + 1 or (fuel < long_fuel and credits < fuel_price)}
  - {choose: work_for_fuel, if: fuel < long_fuel and credits < fuel_price}
  - {choose: lie_over, if: days < short_days + 1}
  - choose: [cast_off, aboard.back_to_the_quay, bank.back_to_the_quay]

  # At the chart.
  - {choose: fill_up, if: fuel_price <= 400 and days > 10}
  - {choose: buy_fuel, if: fuel < long_fuel}
  - {choose: chart.back_to_the_quay, if: days < short_days + 1 or (fuel < long_fuel and credits < fuel_price)}
  - avoid: [chart.back_to_the_quay, buy_fuel, fill_up]
