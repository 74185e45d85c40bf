# Every figure that moves. The factions' clocks and the crew's past come in here.

conditions:
  season: 72
  term: 24
  full_instalment: 7000

  # A day's food, air and berth.
  upkeep: 70 + crew.size * if(has.bean_rack, 50, 60)
  mending_days: if(anyone.skill.engineering, 2, 4)

  toll: if(ganymede >= 3 and with_ganymede < 2, ganymede * 100, 0)
  interest_rate: 12 - 2 * slate
  interest: debt * interest_rate / 100

  cold_surcharge: if(with_umbral >= 2, 0, umbral * 30)
  usual_fuel: 380 + cold_surcharge
  lantern_fuel: if(lantern_saved, 150, if(lantern_betrayed, 650, if(lantern_dead, 500, 280))) + cold_surcharge
  hush_fuel: 260 + cold_surcharge
  noon_fuel: 600 + cold_surcharge
  armistice_fuel: 460 + cold_surcharge
  fuel_price: >-
    if(port == 'lantern', lantern_fuel, if(port == 'hush', hush_fuel,
    if(port == 'noon', noon_fuel, if(port == 'armistice', armistice_fuel, usual_fuel))))

  ward_fee: if(ruling == 'master', 600, if(ruling == 'claimed', 0, if(ruling == 'none', 1400, 2200)))
  # GANYMEDE's yard knows its friends.
  yard_rate: if(with_ganymede >= 2, 70, if(with_ganymede <= -2, 130, 100))

  extra_days: if(vehicle.good_intent.crippled, 1, 0)
  extra_fuel: if(vehicle.good_intent.failing, 1, 0)
  short_days: 3 + extra_days
  short_fuel: 1 + extra_fuel
  long_days: if(coil == 'tuned', 3, 5) + extra_days
  long_fuel: if(coil == 'tuned', 1, 2) + extra_fuel
