format: 1
id: long_thaw
title: The Long Thaw
author: The Lantern project
summary: >-
  Spring is coming to a hospital on a frozen lake, and so is GANYMEDE Salvage.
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
  - walker.yaml
  - gorge.yaml
  - hearing.yaml
  - endings.yaml

inherits: [lantern_fate, sool_fate, debt_cleared, promise_broken, fitter_rescued]
passes_on: [debt_cleared]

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

  # Standing and promises.
  word_to_berit: {start: none, options: [none, soon, free]}
  word_to_pemberly: false
  berit_steady: false
  spared_the_figure: false
  sawed_ice: false
  cutters_help: false
  informed: false
  knows_dunnock: false
  pemberly_taken: false
  dunnock_fate: {start: driving, options: [driving, rescued, spared, drowned]}

  # Things found out.
  knows_handle: false
  knows_spring: false
  knows_deadline: false

conditions:
  bereaved: crew.size < set_out
  lantern_died: lantern_fate == 'sold' or lantern_fate == 'walked' or lantern_fate == 'lost'
  late: ice == 6

clocks:
  ice:
    name: The ice
    size: 6
    description: Days and delays rot it. When it fills the lake opens, and GANYMEDE gets a line on the ship.
    when_full:
      text: |
        They hear it for a hundred kilometres: a noise like a door being forced, that goes on for a quarter of
        an hour. The ice is out. The *Marguerite* is rising, with a tug standing over her.
      note: The ice went out before you reached the Receiver.

items:
  reference:
    name: Holt's reference
    description: One page, with figures. It says what you did on the Lantern.
  tow_cable:
    name: Tow cable
    description: Sixty metres. It has held a ship for days on end.
  staff_pass:
    name: GANYMEDE staff pass
    description: Opens company doors for as long as the company is pleased with you.
  post:
    name: Sack of post
    description: For the Lantern's over-sixties, from the families that they were parted from.
  articles:
    name: Ship's articles
    description: The crew list of the Marguerite. Berit Oduya signed last, in round handwriting.
  first_aid_kit:
    name: First-aid kit
    description: From Sister's own cupboard. Anyone trained in Survival can patch up someone else with it.
  ether:
    name: Flasks of ether
    description: No use against armour. Thrown through an open hatch, one would be plenty.
    weapon: {name: Ether flask, damage: 3D, range: short, traits: [blast, thrown, stun], uses: 3}
  starter:
    name: Heart starter
    description: Rewired to throw a spark. It stalls a machine of any size for a turn.
    weapon: {name: Heart starter, damage: 2D, range: short, traits: [disruptive], uses: 3}
  ice_charge:
    name: Ice charges
    description: They wreck whatever keeps still, such as a stalled machine. They also fit through a hatch.
    weapon: {name: Ice charge, damage: 5D, range: close, traits: [blast, thrown, wrecker], uses: 2}
