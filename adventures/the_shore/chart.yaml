# Jumps. A jump runs `under_way`, then `landfall`, and then `port`.

vars:
  port: {start: tollgate, options: [tollgate, lantern, hush, candlemas, noon, armistice, offcut]}
  # The notices have been read since the crew landed, or last lay over.
  looked: false

shared_choices:
  cast_off: {label: Buy fuel and plot a jump, goto: chart}
  no_work: {label: None of these, goto: port}

routines:
  unroll_the_chart:
    text:
      - verbatim: |
          FROM        SHORT JUMP TO        LONG JUMP TO
          Tollgate    Lantern, Offcut      Long Noon
          Lantern     Tollgate, Hush       Candlemas
          Hush        Lantern, Candlemas   Offcut
          Candlemas   Hush                 Lantern, Long Noon
          Long Noon   Armistice            Tollgate, Candlemas
          Armistice   Long Noon, Offcut
          Offcut      Tollgate, Armistice  Hush
      - A short jump takes {short_fuel} fuel and {short_days} days. A long one takes {long_fuel} fuel and {long_days} days.

scenes:
  chart:
    title: The Chart
    text: "{debt > 0: Carrow wants {money(next_payment)} in {days_to_term} {days_to_term: day|days}.} You live at {money(upkeep)} a day. {toll > 0: GANYMEDE takes {money(toll)} a jump.}"
    choices:
      to_tollgate:
        label: "Tollgate: the bank and the chandler{can_draw.business_tollgate: . You have business there}"
        if: port == 'lantern' or port == 'offcut' or port == 'noon'
        cost: {fuel: "if(port == 'noon', long_fuel, short_fuel)", days: "if(port == 'noon', long_days, short_days)"}
        set: {port: tollgate}
        goto: under_way
      to_lantern:
        label: "The Lantern: {lantern_dead: a wreck, with dear fuel|cheap fuel}{can_draw.business_lantern: . You have business there}"
        if: port == 'tollgate' or port == 'hush' or port == 'candlemas'
        cost: {fuel: "if(port == 'candlemas', long_fuel, short_fuel)", days: "if(port == 'candlemas', long_days, short_days)"}
        set: {port: lantern}
        goto: under_way
      to_hush:
        label: "Hush: coil-tuners and cheap fuel{can_draw.business_hush: . You have business there}"
        if: port == 'lantern' or port == 'candlemas' or port == 'offcut'
        cost: {fuel: "if(port == 'offcut', long_fuel, short_fuel)", days: "if(port == 'offcut', long_days, short_days)"}
        set: {port: hush}
        goto: under_way
      to_candlemas:
        label: "Candlemas: the hospital{can_draw.business_candlemas: . You have business there}"
        if: port == 'hush' or port == 'lantern' or port == 'noon'
        cost: {fuel: "if(port == 'hush', short_fuel, long_fuel)", days: "if(port == 'hush', short_days, long_days)"}
        set: {port: candlemas}
        goto: under_way
      to_noon:
        label: "Long Noon: high pay and high prices{can_draw.business_noon: . You have business there}"
        if: port == 'armistice' or port == 'candlemas' or port == 'tollgate'
        cost: {fuel: "if(port == 'armistice', short_fuel, long_fuel)", days: "if(port == 'armistice', short_days, long_days)"}
        set: {port: noon}
        goto: under_way
      to_armistice:
        label: "Armistice: arms and danger money{can_draw.business_armistice: . You have business there}"
        if: port == 'noon' or port == 'offcut'
        cost: {fuel: short_fuel, days: short_days}
        set: {port: armistice}
        goto: under_way
      to_offcut:
        label: "Offcut: GANYMEDE's shipyard{can_draw.business_offcut: . You have business there}"
        if: port == 'tollgate' or port == 'armistice' or port == 'hush'
        cost: {fuel: "if(port == 'hush', long_fuel, short_fuel)", days: "if(port == 'hush', long_days, short_days)"}
        set: {port: offcut}
        goto: under_way
      to_nowhere: {label: The place where the lost ships went, if: has_the_position, goto: point_of_no_return}
      fill_up:
        label: Fill the tanks
        if: fuel < 5
        cost: (6 - fuel) * fuel_price
        set: {fuel: 6}
      buy_fuel: {label: Buy 1 fuel, if: fuel < 6, cost: fuel_price, add: {fuel: 1}}
      study_the_chart: {label: Unroll the whole chart, call: unroll_the_chart}
    offer: [back_to_the_quay]

  under_way:
    title: Under Way
    set: {looked: false, unpaid: unpaid + toll}
    draw: lanes
    goto: landfall

  landfall:
    branch:
      - {if: port == 'tollgate', goto: land_at_tollgate}
      - {if: port == 'lantern', goto: land_at_lantern}
      - {if: port == 'hush', goto: land_at_hush}
      - {if: port == 'candlemas', goto: land_at_candlemas}
      - {if: port == 'noon', goto: land_at_noon}
      - {if: port == 'armistice', goto: land_at_armistice}
      - {goto: land_at_offcut}

  quay:
    branch:
      - {if: port == 'tollgate', goto: tollgate}
      - {if: port == 'lantern', goto: lantern}
      - {if: port == 'hush', goto: hush}
      - {if: port == 'candlemas', goto: candlemas}
      - {if: port == 'noon', goto: noon}
      - {if: port == 'armistice', goto: armistice}
      - {goto: offcut}
