journal:
  sister:
    kind: person
    name: Sister Pemberly
    if: visited.wellhead
    text: Runs Wellhead. She can afford to wake one Sleeper a month, at Cr12,000 each, and five a year die waiting.
  berit:
    kind: person
    name: Berit Oduya
    if: visited.waking
    text:
      - Galley hand of the *Marguerite*, and the only one of her crew awake. Her nerve is {nerve} of 7.
      - if: berit_steady
        text: Your voice steadies her.
      - if: spared_the_figure and not visited.recoveries
        text: She does not know how long she slept.
  tam:
    kind: person
    name: Tam Oduya
    if: visited.cot_290
    text: "Berit's brother, number 290 on the list. {tam_first or tam_paid_for: He is awake.}"
  rusk:
    kind: person
    name: Captain Rusk
    if: visited.recoveries
    text: GANYMEDE, Recoveries. She would wake every Sleeper within a year, and work them in the yards. She does not lie.
  dunnock:
    kind: person
    name: Dunnock
    if: knows_dunnock or visited.recoveries
    text:
      - Drives walkers for GANYMEDE.
      - if: knows_dunnock and dunnock_fate == 'driving'
        text: He cannot bear the lid shut, and he may listen to you.
      - if: dunnock_fate == 'rescued'
        text: He is safe at Wellhead.
      - if: dunnock_fate == 'spared' and visited.walker_down
        text: You left him for Rusk.
      - if: dunnock_fate == 'drowned'
        text: You left him to drown.
  pemberly:
    kind: person
    name: Edwin Pemberly
    if: visited.boiler_room or visited.locked_in
    text: "Sister's brother, and the porter. He ran from GANYMEDE. {pemberly_taken or pemberly_named: It has found him.}"
  ice_gang:
    kind: person
    name: The ice gang
    if: sawed_ice or visited.ice_gang
    text: "Thirty old people who keep the shaft open. {cutters_help: They are with you.|{gang_trusts: They will help if you ask.|{sawed_ice: They know you, and will give you a hearing.}}}"
  receiver:
    kind: person
    name: The Receiver of Wreck
    if: visited.the_plan
    text: Sits at Outfall. He can make Berit master of the ship, and is harder to satisfy once the ice is out.

  tam_by_thirty:
    kind: promise
    if: word_to_berit == 'soon' and not berit_asked
    text: Tam will wake before Berit is thirty.
    kept: tam_first or tam_paid_for or ruling == 'signed' or ruling == 'claimed'
    broken: ruling == 'master' and visited.master and not (tam_first or tam_paid_for)
  tam_free:
    kind: promise
    if: word_to_berit == 'free' and not berit_asked
    text: Tam will wake free.
    kept: ruling == 'master'
    broken: ruling == 'signed' or ruling == 'claimed'
  pemberlys_name:
    kind: promise
    if: word_to_pemberly
    text: Keep Edwin Pemberly's name out of court.
    kept: visited.who_are_you and not pemberly_named
    broken: pemberly_named
  the_post:
    kind: promise
    if: has.post or (lantern_fate == 'lost' and visited.the_address)
    text: Deliver the Lantern's post to the ice gang.
    kept: not has.post
  osks_cable:
    kind: promise
    if: lantern_fate == 'saved' and (has.tow_cable or cable_parted)
    text: Bring Osk's cable back.
    kept: has.tow_cable and ruling != 'none'
    broken: cable_parted

  the_spring:
    kind: evidence
    name: The spring
    if: knows_spring
    text: "The ice is rotten left of the causeway. It would not carry the walker. {staked_the_spring: You have staked a path across it.}"
  reading_ice:
    kind: evidence
    name: How ice fails
    if: knows_thaw
    text: Blue bears and grey does not. It will help in the gorge.
  the_cold:
    kind: evidence
    name: What the cold does
    if: knows_cold
    text: You can start a chilled body breathing, and read the marks that a cot leaves.
  the_gun:
    kind: evidence
    name: The walker's gun
    if: knows_heat
    text: It aims at warmth. Snow packed between two coats delays it.
  the_step:
    kind: evidence
    name: The walker's step
    if: knows_gait
    text: A valve knocks a second before it moves. That helps you to dodge it, trip it or creep under it.
  the_handle:
    kind: evidence
    name: What Pemberly knows
    if: knows_handle
    text: A yellow handle above the left foreleg blows the lid. Nobody has ever worked off GANYMEDE's contract.
  the_drones:
    kind: evidence
    name: The drones
    if: knows_drones
    text: GANYMEDE's cutting drones cannot turn hard to the left.
  the_wardens:
    kind: evidence
    name: The wardens
    if: wardens_warned
    text: They will hold the court door at Outfall, and speak for you.
  the_brief:
    kind: evidence
    name: Against GANYMEDE's claim
    if: brief != 'none'
    text:
      - if: brief == 'dates'
        text: It was filed a month before the survey.
      - if: brief == 'bees'
        text: "*Animus revertendi*: nothing is abandoned while its keepers mean to come back."
      - if: brief == 'reporter'
        text: Quaile's reporter will be in the gallery.
  rusks_deadline:
    kind: evidence
    name: Rusk's last chance
    if: knows_deadline
    text: She cannot survive another failure. It is a hold on her when you bargain.
  rusks_margin:
    kind: evidence
    name: Rusk's margin
    if: knows_margin
    text: She makes her profit at five years. It is a hold on her when you bargain.
