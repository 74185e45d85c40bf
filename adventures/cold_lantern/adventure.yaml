format: 1
id: cold_lantern
title: The Cold Lantern
author: The Lantern project, after the Wanderstar Quickplay
summary: >-
  A station is freezing, its landlord has stopped answering, and a man with no coat
  would like to pay you to do nothing about it.
ifid: 28B0C48B-AF87-4B2B-94ED-79F86B31FD3D
rules: wanderstar
pregens: [edda, echo, bram, ace]
open_crew: true
start: approach

include:
  - clocks.yaml
  - act_one.yaml
  - act_one_errands.yaml
  - act_two.yaml
  - act_three.yaml
  - act_three_sool.yaml
  - umbral.yaml
  - endings.yaml
  - crew.yaml
  - journal.yaml

passes_on: [lantern_fate, sool_fate, debt_cleared, promise_broken, fitter_rescued]

promises:
  # The sequel counts on these two.
  partner_only_by_sale: {always: (sool_fate == 'partner') == (lantern_fate == 'sold')}
  no_debt_paid_by_rescue: {always: not (debt_cleared and lantern_fate == 'saved')}
  one_use_for_the_seat: {always: not (sold_a_seat and gave_a_seat)}

vars:
  # What a sequel may ask about.
  lantern_fate: {start: unknown, options: [unknown, saved, sold, walked, lost]}
  sool_fate: {start: unknown, options: [unknown, at_large, partner, arrested, turned]}
  debt_cleared: false
  promise_broken: false
  fitter_rescued: false

  # How many docked, so that the text can mourn without naming anyone.
  set_out: {start: 1, min: 1, max: 4}

  # What Carrow Mutual wants to see in the bank. Only text reads it.
  due: {max: 999999999}

  favours:
    max: 15
    name: Favours
    show: bar
    description: What the residents will do for you. Spend them to save an hour or a roll, or keep them for the whip-round.

  # Standing and promises.
  hired_openly: false
  holt_minds: false
  queue_trusts: false
  ibbot_trusts: false
  ward_saved: false
  paid_osk: false
  gave_blankets: false
  met_aune: false
  kind_to_dab: false
  robbed_dab: false
  told_the_ring: false
  promised_pim: false
  promised_osk: false
  promised_kiln: false
  promised_warmth: false
  sold_a_seat: false
  gave_a_seat: false

  # Things found out.
  knows_pod: false
  knows_pattern: false
  knows_contractors: false
  knows_burns: false
  knows_ganymede: false
  knows_clause: false
  knows_korr: false
  knows_guns: false
  knows_berth: false
  knows_desk: false
  knows_guards: false
  knows_rewarming: false
  knows_tamarind: false
  knows_vote: false

  # Sool.
  noticed_sool: false
  drank_tea: false
  sool_mood: {start: civil, options: [civil, paid, fooled, angered, exposed]}
  sool_afraid: false
  sool_wary: false
  doubting: false

  # The serial plate of GANYMEDE's machine, read out to Holt.
  plate_read: false

conditions:
  bereaved: crew.size < set_out
  sool_provoked: sool_mood == 'angered' or sool_mood == 'exposed'
  money_proved: has.chit or sool_mood == 'exposed' or sool_fate == 'turned' or plate_read

items:
  dosimeter:
    name: Dosimeter
    description: Clips to a collar and clicks. Advantage when you time the radiation, and it will show anyone their dose.
    edge: [radiation]
  rad_suit:
    name: Rad-suit
    description: Lead-lined and patched at both knees. Whoever goes into the hot compartment takes no dose.
  work_order:
    name: Work order
    description: Makes you a repair crew. Advantage on that story at the checkpoint, and a second chance if it fails.
  contractor_pass:
    name: Contractor's pass
    description: In the name of Dab. It gets you through the checkpoint without a roll, or backs your story with Umbral.
  warrant:
    name: Warrant
    description: Lets you make an arrest and offer terms, so that someone who gives up will also testify.
  first_aid_kit:
    name: First-aid kit
    description: From the wall of the mess room. Anyone trained in Survival can patch up someone else with it.
  cutting_charge:
    name: Cutting charge
    description: Meant for the main loop. It can be thrown, once.
    weapon: {name: Cutting charge, damage: 4D, range: close, traits: [blast, thrown], uses: 1}
  card:
    name: Retirement card
    description: '"Umbral never forgets its own." Signed by one P. Lisle, who might not care to hear it read out.'
  records:
    name: Clinic records
    description: Three weeks of what the cold has done, signed and dated. Evidence for Umbral.
  chit:
    name: Sool's chit
    description: Cr500, uncashed, drawn on a GANYMEDE account. Evidence for Umbral.
  core:
    name: Control core
    description: Thirty-one kilos, with one handle. The exchanger cannot be mended without it, and it logs everything.
