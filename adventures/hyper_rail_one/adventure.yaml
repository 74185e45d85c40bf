format: 1
id: hyper_rail_one
title: The Robbery of Hyper-Rail One
summary: Three miles of train, Earth to Mars, never robbed and never late. You have three days to plan. About 30 minutes.
ifid: 3CF3A16E-89FC-44A6-87E3-0B871D56C37B
rules: star_heist
open_crew: true
start: pawnshop
include:
  - plan.yaml
  - rivals.yaml
  - boarding.yaml
  - cars.yaml
  - setbacks.yaml
  - crossing.yaml
  - vault.yaml
  - pauses.yaml
  - getaway.yaml
  - endings.yaml

promises:
  a_quiet_job_is_possible: {sometimes: has.payroll and alarm == 0}
  any_crew_can_get_away: {in_reach: [clean_away], if: not visited.pawnshop}
  nothing_is_halved_unstolen: {always: visited.vault or not halved}

vars:
  days: {start: 3, max: 3}
  knows_crake: false      # what she would give to be on time
  knows_marshal: false    # that he is under contract too
  motive: {options: [porch, grudge, poster]}
  pod_aboard: false
  owes_lom: false
  promised: false         # to bring Yeva the contracts
  police_thinned: false
  toby_along: false
  auditor_awake: false
  marshal_quit: false
  pargeters: {options: [rivals, partners, misled, shopped]}
  ma_left: {options: [content, beaten, richer]}
  spare: {options: [free, arrested, dropped]}
  spare_sent: false       # to put in a word with his mother
  halved: false           # Ma Pargeter has had her share of the payroll
  spilled: false
  burned: false

conditions:
  hunted: alarm == 5
  zuzu_gone: mars == 10
  conspicuous: crew.size >= 3 and pargeters != 'shopped'
  backed_up: not halved   # the Marshal's men can get out of the cupboards
  rich: has.payroll or has.cow

clocks:
  alarm:
    name: Alarm
    size: 5
    description: What the railway police have noticed. The fuller it is, the more of them you will meet.
    when_full:
      text:
        - sequence:
            - |
              The speakers click. "Passengers are advised that there are thieves aboard," says Mrs Crake.
              "This will not affect our arrival time."
            - '"The thieves," say the speakers, "have been reinstated."'
            - Every bell on the train starts again.
  mars:
    name: Mars
    size: 10
    description: Every car you visit and every load you lift takes time. When this fills, your pilot has to turn back.
    when_full:
      text: |
        "That's the Phobos guns painting me," says Zuzu in your ear. "Five letters, begins with S.
        *Sorry*." The channel goes to hiss.

items:
  tickets:
    name: First-class tickets
    description: Gilt-edged and nearly genuine. An extra die among the rich and with officials.
    edge: [society, officials]
  drawings:
    name: Builder's drawings
    description: Every lock, wire and crawlway. An extra die with locks and machines.
    edge: [locks, machines]
  dynamite:
    name: Dynamite
    description: One stick. It will open a door or shorten a fight.
  boots:
    name: Magnetic boots
    description: An extra die outside the train, or without gravity.
    edge: [hull]
  cap:
    name: Inspector's cap
    description: An extra die with officials.
    edge: [officials]
  spectacles:
    name: Shooting spectacles
    description: An extra die with a gun.
    edge: [shootin]
  vault_key:
    name: Depositor's key
    description: Opens the vault to anyone who holds it.
  jewels: {name: Hatful of jewels, description: "Lom will give $12,000 for the lot."}
  cow: {name: The cow, description: "Worth $60,000. She does not climb, crawl or hurry."}
  payroll: {name: The payroll, description: "$90,000 in coin, on a handcart."}
  contracts: {name: The contracts, description: Whoever holds them owns ten years of four hundred lives.}

boons:
  eye_for_traps: {name: Eye for Traps, lasts: for_good, situation: [locks], dice: 1, description: always spots a trap before it springs}
  honest_face: {name: Honest Face, lasts: for_good, situation: [tootin], dice: 1}
  dead_eye: {name: Dead Eye, lasts: for_good, situation: [shootin], damage: 1}
  space_legs: {name: Space Legs, lasts: game, situation: [hull, hauling], dice: 1}
  well_fed: {name: Well Fed, lasts: game, situation: [bootin, shootin], dice: 1}
  notorious: {name: Notorious, lasts: for_good, situation: [shootin, bootin], dice: 1}
  blind_side: {name: On His Left, lasts: game, situation: [shootin], dice: 1, damage: 1}
  adored: {name: Adored, lasts: scene, dice: 2}

consequences:
  wanted: {name: Wanted, lasts: for_good, situation: [officials, society], penalty: 1}
  limping: {name: Limping, lasts: game, situation: [bootin, hull, sneaking], penalty: 1}
  deafened: {name: Deafened, lasts: game, situation: [rootin, tootin], penalty: 1}
  reeking: {name: Reeking, lasts: game, situation: [society, officials, sneaking], penalty: 1}
  tipsy: {name: Tipsy, lasts: scene, penalty: 2}
  stared_down: {name: Stared Down, lasts: scene, situation: [shootin], penalty: 2}
  hands_full: {name: Hands Full, lasts: scene, penalty: 3}
  dazzled: {name: Dazzled, lasts: scene, situation: [shootin, bootin], penalty: 2}

foes:
  guard: {name: Guard}
  cook: {name: Cook, unprepared: true, skill: bootin}
  sergeant: {name: Sergeant, health: 6, points: 1}
  auditor: {name: The Auditor, health: 7, damage: 2, skill: bootin}
  marshal: {name: Marshal Obuya, health: 8, damage: 2, points: 1}
  deputy: {name: Deputy}
  rifleman: {name: Rifleman, damage: 2, points: 1}
  ma: {name: Ma Pargeter, health: 5, damage: 2}
  eldest: {name: Eldest, health: 6, damage: 3, skill: bootin}
  middle: {name: Middle, health: 6, damage: 3, skill: bootin, points: 1}
  other_middle: {name: Other Middle, health: 7, damage: 3, skill: bootin, points: 1}
