# People, promises and evidence. Each entry says what it is good for, so that a player can plan by it.

journal:
  osk:
    kind: person
    name: Osk
    if: visited.dock
    text: "The chandler, who once towed you four days for nothing. {paid_osk: You have paid for his fuel.|You owe him for the fuel too.}"
  holt:
    kind: person
    name: Mira Holt
    if: visited.holt
    text: "Runs the ring from a trestle, and has rung Umbral forty-one times. {holt_minds: She heard the shooting.}"
  ibbot:
    kind: person
    name: Gant Ibbot
    if: visited.workshop
    text: "The chief engineer, who cannot face the lift. {ibbot_trusts: He will talk you through the hatch, the crossover and the core's log.}"
  saboteurs:
    kind: person
    name: Korr and Dab
    if: knows_contractors or visited.landing
    text:
      - "Pipe contractors whom nobody sent for. {knows_guns: They are armed.} {knows_korr: Korr has not been paid, and might take a way out.} {knows_burns: Dab has radiation sickness, and a reading would prove it to his aunt.} {kind_to_dab: Dab remembers that you picked him up.} {robbed_dab: Korr knows who took his pass.} {korr_dead: Korr is dead.} {dab_dead: Dab is dead.}"
  sool:
    kind: person
    name: Sool Vantongue
    if: visited.sool
    text: "Wants the ring to die{knows_ganymede: , for GANYMEDE Salvage}. {sool_afraid: He is frightened of his employers.} {knows_tamarind: He lived through the death of Tamarind Wheel.} {sool_provoked and not sool_held: He will come after you.} {doubting: You half believe him, and it will show when you argue.}"
  breaker:
    kind: person
    name: The breaker
    if: knows_pod or breaker_came
    text: "A machine on the outside of the hull, fed by one cable. {breaker_came: It has a young woman's voice, and you are on its list.}"
  edda_minds:
    kind: person
    name: Edda
    if: edda_cross
    text: Cross with you. She will not ask Sennar Brightwell to get you through to Umbral.
  echo_minds:
    kind: person
    name: Echo
    if: echo_cross
    text: Cross with you. She will not take a dose for you or put her name to a repair, and she will leave if you betray the ring.
  bram_minds:
    kind: person
    name: Bram
    if: bram_cross
    text: Cross with you. He has less heart for a fight, and he will leave if you betray the ring.
  ace_minds:
    kind: person
    name: Ace
    if: ace_cross
    text: Cross with you. He will fly badly in a chase, and keep what he knows about Umbral to himself.

  carrow:
    kind: promise
    if: due > 0
    text: "Show Carrow Mutual {money(due)} by the end of the month. {credits < due and not debt_cleared: You are {money(due - credits)} short.}"
    kept: debt_cleared or (ring_lives and credits >= due)
  the_job:
    kind: promise
    if: visited.terms
    text: Bring Holt the control core, and find out why this is happening.
    kept: visited.switchboard or ring_lives
    broken: lantern_fate == 'sold' or lantern_fate == 'walked'
  pim:
    kind: promise
    if: promised_pim
    text: Bring Pim's father back. After four hours he will be harder to help.
    kept: fitter_rescued
    broken: not fitter_rescued and (joss_exposed or lantern_fate != 'unknown')
  see_it_through:
    kind: promise
    if: promised_osk or promised_kiln
    text: "See it through, as you told {promised_osk: Osk} {promised_osk and promised_kiln: and} {promised_kiln: Tends-the-Kiln}."
    kept: ring_lives
    broken: &ring_dies lantern_fate != 'unknown' and not ring_lives
  warmth:
    kind: promise
    if: promised_warmth
    text: Make the laundry flats warm again.
    kept: ring_lives
    broken: *ring_dies
  the_ring:
    kind: promise
    if: told_the_ring
    text: Save the ring for the sixty who got off their boat.
    kept: ring_lives
    broken: *ring_dies
  a_seat:
    kind: promise
    if: seat_promised
    text: Take Mr Oyelaran with you, if you leave. The queue has heard, and will be harder to appeal to.
    kept: ring_lives or lantern_fate == 'lost'
    broken: lantern_fate == 'walked' or lantern_fate == 'sold'
  supper:
    kind: promise
    if: expected_at_eight
    text: Have supper with Osk.
    kept: supped
    broken: not supped and (visited.thaw or (lantern_fate != 'unknown' and not ring_lives))
  the_fee:
    kind: promise
    if: promised_ace
    text: Keep Holt's fee for the ship.
    kept: ring_lives and not fee_waived
    broken: fee_waived

  the_damage:
    kind: evidence
    name: The damage
    if: visited.holt
    text: "{core_read: Proved, by the core's log.|{log_burned: The log is burned.|Not proved. The core's log would do it.}} {knows_pattern and not core_read: You know the timetable of the cuts.}"
  the_hands:
    kind: evidence
    name: Who did it
    if: visited.holt
    text: "{witness != 'nobody': {witness} can testify.|Not proved. You need one of them to talk.} {joss_will_swear: Joss Brack will back your story.}"
  the_money:
    kind: evidence
    name: Who paid
    if: visited.holt
    text: "{money_proved: Proved against GANYMEDE Salvage.|Not proved. {knows_ganymede: You know that it is GANYMEDE, and could name its agent in public.}}"
  the_cost:
    kind: evidence
    name: Who was hurt
    if: visited.holt
    text: "{has.records: Proved, by the clinic's records.|Not proved. The clinic has the figures.} {sool_recorded: You have Sool's own account of his plans.} {knows_vote: The ring voted to stay.}"
  the_clause:
    kind: evidence
    name: Clause 31
    if: knows_clause
    text: Umbral's insurer pays for sabotage, if Umbral acts at once. It will close a hole in your case.
  the_deck:
    kind: evidence
    name: The engineering deck
    if: knows_guards or knows_ducts or knows_hatch or knows_valve or knows_pod or knows_berth
    text: "{knows_guards: The guards' papers are not in order.} {knows_ducts: A duct runs under the checkpoint.} {knows_hatch: The blast hatch drops if the pawl is knocked out.} {knows_valve: The yellow valve on the landing is a weapon.} {knows_pod: You know the way for the service pod.} {knows_berth: A baggage tunnel comes up in berth nineteen.}"
