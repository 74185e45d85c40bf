format: 1
id: long_thaw
title: The Long Thaw
author: The Lantern project
summary: >-
  Three hundred people lie asleep under a frozen lake. The ice is going, and GANYMEDE Salvage is on the shore.
  Follows The Cold Lantern, or stands alone.
ifid: E23F4503-584F-4BE1-B1DD-4804BD3673CB
rules: wanderstar
pregens: [edda, echo, bram, ace]
open_crew: true
start: setting_out

include:
  - openings.yaml
  - wellhead.yaml
  - errands.yaml
  - nights.yaml
  - newcomers.yaml
  - walker.yaml
  - gorge.yaml
  - hearing.yaml
  - endings.yaml
  - journal.yaml

inherits: [lantern_fate, sool_fate, debt_cleared, promise_broken, fitter_rescued]
passes_on: [debt_cleared, ruling, dunnock_fate, appeal]

promises:
  dunnock_can_be_saved: {sometimes: dunnock_fate == 'rescued'}
  the_past_is_no_bar: {sometimes: lantern_died and promise_broken and cutters_help}

vars:
  # From The Cold Lantern. A fresh crew has the starting values.
  lantern_fate: {start: unknown, options: [unknown, saved, sold, walked, lost]}
  sool_fate: {start: unknown, options: [unknown, at_large, partner, arrested, turned]}
  debt_cleared: false
  promise_broken: false
  fitter_rescued: false

  # How many landed, so that the text can mourn without naming anyone.
  set_out: {start: 1, min: 1, max: 4}

  # Berit. She is steady if she has a voice to hold on to.
  nerve:
    start: 2
    max: 7
    name: Berit's nerve
    description: She adds it to her roll when she has to speak for herself in court.
    show: sheet
  berit_steady: false
  word_to_berit: {start: none, options: [none, soon, free]}
  spared_the_figure: false

  # Standing and promises.
  word_to_pemberly: false
  sawed_ice: false
  gang_trusts: false
  cutters_help: false
  informed: false
  lawyers_ready: false
  wardens_warned: false
  knows_dunnock: false
  pemberly_taken: false
  dunnock_fate: {start: driving, options: [driving, rescued, spared, drowned]}

  # Things found out.
  knows_handle: false
  knows_spring: false
  knows_deadline: false
  knows_cold: false
  knows_thaw: false
  knows_heat: false
  knows_gait: false

conditions:
  bereaved: crew.size < set_out
  lantern_died: lantern_fate == 'sold' or lantern_fate == 'walked' or lantern_fate == 'lost'
  late: ice == 6
  sore: anyone.wounded or anyone.shaken
  # Only those who pay for their beds are given the kit.
  paying_guest: has.first_aid_kit

routines:
  # One job beside the ice gang gets you a hearing, and a second gets you their help.
  work_with_the_gang:
    set: {gang_trusts: sawed_ice, sawed_ice: true}

clocks:
  ice:
    name: The ice
    size: 6
    description: Each day rots it. When it fills the lake opens, and GANYMEDE gets a line on the ship.
    when_full:
      text: |
        The lake breaks. The sound carries a hundred kilometres, a long tearing boom that comes up through the
        ground and goes on for a quarter of an hour while plates the size of fields ride over one another and
        stand on end. The *Marguerite* rises through them, streaming. A tug drops out of the cloud and puts a
        line on her.
      note: The ice went out before you reached the Receiver.

items:
  reference:
    name: Holt's reference
    description: One page on what you did at the Lantern. A court would take it as proof of your character.
  tow_cable:
    name: Tow cable
    description: Sixty metres of steel, rated for a ship. It would trip a walker.
  staff_pass:
    name: GANYMEDE staff pass
    description: Company drivers obey it, and so do doorkeepers.
  post:
    name: Sack of post
    description: For the Lantern's over-sixties, who cut ice at Wellhead.
  articles:
    name: Ship's articles
    description: The crew list of the Marguerite. Berit Oduya signed last.
  case_notes:
    name: Case notes
    description: What GANYMEDE's yards did to two dozen people. Rusk would not want them read out.
  first_aid_kit:
    name: First-aid kit
    description: From Sister's stores. Anyone trained in Survival can patch up someone else with it.
  ether:
    name: Flasks of ether
    description: No use against armour. One would fill a cab, by the air intake or an open hatch.
    weapon: {name: Ether flask, damage: 3D, range: short, traits: [blast, thrown, stun], uses: 3}
  starter:
    name: Heart starter
    description: Rewired to throw an arc. It stalls a machine of any size for a turn.
    weapon: {name: Heart starter, damage: 2D, range: short, traits: [disruptive], uses: 3}
  ice_charge:
    name: Ice charges
    description: They wreck whatever keeps still, such as a stalled machine. They also fit through a hatch.
    weapon: {name: Ice charge, damage: 5D, range: close, traits: [blast, thrown, wrecker], uses: 2}
