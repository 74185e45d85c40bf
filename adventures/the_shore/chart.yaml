# Jumps. A jump runs `under_way`, then `landfall`, and then `port`.

vars:
  port: {start: tollgate, options: [tollgate, lantern, hush, candlemas, noon, armistice, offcut]}
  # The notices have been read since the crew landed, or last lay over.
  looked: false

shared_choices:
  cast_off:
    label: Buy fuel and plot a jump
    branch:
      - {if: has_the_position and not plotted, call: the_lines_cross}
    goto: chart
  no_work: {label: Take no work at this landing, goto: port}

routines:
  unroll_the_chart:
    text:
      - verbatim: |2
             Tollgate --- Lantern
              /               \
           Offcut             Hush
             |                 |
          Armistice        Candlemas
               \             //
                Long Noon ====
      - >-
        A jump round the ring takes {short_fuel} fuel and {short_days} days. From Candlemas to Long Noon is a long one, of
        {long_fuel} fuel and {long_days} days, and so are the three ways across: Tollgate to Long Noon, the Lantern to
        Candlemas, and Hush to Offcut.
  read_the_pilot_book:
    text:
      - "**Tollgate.** The bank, and a chandler. Fuel {money(usual_fuel)}. {can_draw.business_tollgate: *Waiting:* {labels.business_tollgate}.}"
      - "**The Lantern.** Bean racks, which cut the cost of living. Fuel {money(lantern_fuel)}. {can_draw.business_lantern: *Waiting:* {labels.business_lantern}.}"
      - "**Hush.** Tuners, who make long jumps short. Fuel {money(hush_fuel)}. {can_draw.business_hush: *Waiting:* {labels.business_hush}.}"
      - "**Candlemas.** A hospital, at {money(ward_fee)}. Fuel {money(usual_fuel)}. {can_draw.business_candlemas: *Waiting:* {labels.business_candlemas}.}"
      - "**Long Noon.** The best pay, tailors and a surgeon. Fuel {money(noon_fuel)}. {can_draw.business_noon: *Waiting:* {labels.business_noon}.}"
      - "**Armistice.** Guns, armour and danger money. Fuel {money(armistice_fuel)}. {can_draw.business_armistice: *Waiting:* {labels.business_armistice}.}"
      - "**Offcut.** Cheap repairs, plating, and a gun for the ship. Fuel {money(usual_fuel)}. {can_draw.business_offcut: *Waiting:* {labels.business_offcut}.}"

scenes:
  chart:
    title: The Chart
    text: "{next_payment > 0: Carrow wants {money(next_payment)} in {days_to_term} {days_to_term: day|days}.|{debt > 0: Interest is charged in {days_to_term} {days_to_term: day|days}.}} You live at {money(upkeep)} a day. {toll > 0: GANYMEDE takes {money(toll)} a jump.}"
    choices:
      to_tollgate:
        label: "Tollgate{not can_draw.work_tollgate: , where there is no more work}{can_draw.business_tollgate: . {labels.business_tollgate}}"
        if: port == 'lantern' or port == 'offcut' or port == 'noon'
        cost: {fuel: "if(port == 'noon', long_fuel, short_fuel)", days: "if(port == 'noon', long_days, short_days)"}
        set: {port: tollgate}
        goto: under_way
      to_lantern:
        label: "The Lantern{not can_draw.work_lantern: , where there is no more work}{can_draw.business_lantern: . {labels.business_lantern}}"
        if: port == 'tollgate' or port == 'hush' or port == 'candlemas'
        cost: {fuel: "if(port == 'candlemas', long_fuel, short_fuel)", days: "if(port == 'candlemas', long_days, short_days)"}
        set: {port: lantern}
        goto: under_way
      to_hush:
        label: "Hush{not can_draw.work_hush: , where there is no more work}{can_draw.business_hush: . {labels.business_hush}}"
        if: port == 'lantern' or port == 'candlemas' or port == 'offcut'
        cost: {fuel: "if(port == 'offcut', long_fuel, short_fuel)", days: "if(port == 'offcut', long_days, short_days)"}
        set: {port: hush}
        goto: under_way
      to_candlemas:
        label: "Candlemas{not can_draw.work_candlemas: , where there is no more work}{can_draw.business_candlemas: . {labels.business_candlemas}}"
        if: port == 'hush' or port == 'lantern' or port == 'noon'
        cost: {fuel: "if(port == 'hush', short_fuel, long_fuel)", days: "if(port == 'hush', short_days, long_days)"}
        set: {port: candlemas}
        goto: under_way
      to_noon:
        label: "Long Noon{not can_draw.work_noon: , where there is no more work}{can_draw.business_noon: . {labels.business_noon}}"
        if: port == 'armistice' or port == 'candlemas' or port == 'tollgate'
        cost: {fuel: "if(port == 'armistice', short_fuel, long_fuel)", days: "if(port == 'armistice', short_days, long_days)"}
        set: {port: noon}
        goto: under_way
      to_armistice:
        label: "Armistice{not can_draw.work_armistice: , where there is no more work}{can_draw.business_armistice: . {labels.business_armistice}}"
        if: port == 'noon' or port == 'offcut'
        cost: {fuel: short_fuel, days: short_days}
        set: {port: armistice}
        goto: under_way
      to_offcut:
        label: "Offcut{not can_draw.work_offcut: , where there is no more work}{can_draw.business_offcut: . {labels.business_offcut}}"
        if: port == 'tollgate' or port == 'armistice' or port == 'hush'
        cost: {fuel: "if(port == 'hush', long_fuel, short_fuel)", days: "if(port == 'hush', long_days, short_days)"}
        set: {port: offcut}
        goto: under_way
      to_nowhere:
        label: The place where the lost ships went
        if: has_the_position
        needs: days <= 8
        why: It comes within reach in the last eight days.
        goto: point_of_no_return
      fill_up:
        label: Fill the tanks
        if: fuel < 5
        cost: (6 - fuel) * fuel_price
        set: {fuel: 6}
      buy_fuel: {label: Buy 1 fuel, if: fuel < 6, cost: fuel_price, add: {fuel: 1}}
      study_the_chart:
        label: Unroll the whole chart, and see what each port has
        steps: [{call: unroll_the_chart}, {call: read_the_pilot_book}]
    offer: [back_to_the_quay]

  under_way:
    title: Under Way
    set: {looked: false}
    steps:
      - branch:
          - {if: toll > 0, text: "GANYMEDE's toll is {money(toll)}.", add: {unpaid: toll}}
      - call: pay_your_way
      - draw: lanes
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
