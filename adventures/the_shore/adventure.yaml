format: 1
id: the_shore
title: The Shore
author: The Lantern project
summary: >-
  Seven ports, one ship, and seventy-two days to pay for her. A campaign of several evenings.
  Follows The Cold Lantern and The Long Thaw, or stands alone.
ifid: DDC30F1F-9586-41F2-802C-5AAA464B6819
rules: wanderstar
pregens: [edda, echo, bram, ace]
open_crew: true
start: condemned

include:
  - opening.yaml
  - ship.yaml
  - prices.yaml
  - calendar.yaml
  - chart.yaml
  - shops.yaml
  - trade.yaml
  - factions.yaml
  - ports/*.yaml
  - jobs/*.yaml
  - encounters/*.yaml
  - crew/*.yaml
  - mystery/*.yaml
  - settling_day.yaml
  - endings.yaml

inherits: [lantern_fate, sool_fate, debt_cleared, promise_broken, fitter_rescued, ruling, dunnock_fate, appeal]
passes_on: [debt_cleared]

promises:
  # By work: a crew that arrives rich, or owing less, does not count.
  the_debt_can_be_cleared: {sometimes: paid_off and not head_start, walkthrough: whole_free_and_clear}
  # With no fuel, no money and a damaged ship, there is still a way to the next port.
  nobody_is_stranded: {in_reach: [under_way], if: days >= 24 and not last_act}

vars:
  # From The Cold Lantern and The Long Thaw. A fresh crew has the starting values.
  lantern_fate: {start: unknown, options: [unknown, saved, sold, walked, lost]}
  sool_fate: {start: unknown, options: [unknown, at_large, partner, arrested, turned]}
  debt_cleared: false
  promise_broken: false
  fitter_rescued: false
  ruling: {start: none, options: [none, master, signed, claimed, wreck]}
  dunnock_fate: {start: driving, options: [driving, rescued, spared, drowned]}
  appeal: {start: none, options: [none, funded, watched, carried]}

  jobs_done: {max: 40, name: Jobs done, show: sheet, better: higher, description: Each is worth 1 XP to everyone on the next term day.}

  # Each is set by a job at one port, and opens a job at another.
  sent_to_tollgate: false
  sent_to_lantern: false
  sent_to_hush: false
  sent_to_candlemas: false
  sent_to_noon: false
  sent_to_armistice: false
  sent_to_offcut: false

  # The ports that would have you for good.
  welcome_tollgate: false
  welcome_lantern: false
  welcome_hush: false
  welcome_candlemas: false
  welcome_noon: false
  welcome_armistice: false
  welcome_offcut: false

conditions:
  lantern_saved: lantern_fate == 'saved'
  lantern_dead: lantern_fate == 'sold' or lantern_fate == 'walked' or lantern_fate == 'lost'
  lantern_betrayed: lantern_fate == 'sold' or lantern_fate == 'walked'
  sore: anyone.wounded or anyone.shaken
  badly_hurt: anyone.maimed or anyone.broken
