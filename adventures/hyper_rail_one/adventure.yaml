format: 1
id: hyper_rail_one
title: The Robbery of Hyper-Rail One
summary: Three miles of train, Earth to Mars, never robbed and never late. A tall tale, with three days to plan. About 40 minutes.
ifid: 3CF3A16E-89FC-44A6-87E3-0B871D56C37B
rules: star_heist
open_crew: true
start: pawnshop
include:
  - plan.yaml
  - gang.yaml
  - rivals.yaml
  - boarding.yaml
  - cars.yaml
  - setbacks.yaml
  - crossing.yaml
  - vault.yaml
  - pauses.yaml
  - getaway.yaml
  - endings.yaml
  - foes.yaml
  - journal.yaml

promises:
  a_quiet_job_is_possible: {sometimes: has.payroll and alarm == 0}
  any_crew_can_get_away: {in_reach: [clean_away], if: not visited.pawnshop}
  nothing_is_halved_unstolen: {always: visited.vault or not halved}

vars:
  days: {start: 3, max: 3}
  knows_crake: false      # what she would give to be on time
  knows_marshal: false    # that his contract is a swindle
  knows_draw: false       # the note of the hymn that he draws on
  knows_family: false     # Ma's favorite, and where Spare is
  motive: {options: [porch, grudge, poster]}
  pod_aboard: false
  owes_lom: false
  lom_shamed: false       # into cutting his fee
  promised: false         # to bring Yeva the contracts
  police_thinned: false
  toby_along: false
  auditor_awake: false
  wires_seen: false       # `sees_wires` as it stood at the vault door, which is cheaper to prove than six facts
  marshal_quit: false
  marshal_left: {options: [hunting, shot, outdrawn, bought]}
  pargeters: {options: [rivals, partners, misled, shopped]}
  ma_left: {options: [content, beaten, richer]}
  spare: {options: [free, arrested, dropped]}
  spare_sent: false       # to put in a word with his mother
  ames_helps: false       # with the kitchen door at Mars Central
  ames: {options: [stranger, spared, freed, wronged]}
  halved: false           # Ma Pargeter has had her share of the payroll
  spilled: false
  burned: false
  # Set by a Minor Consequence, so that `failure` can tell a bad roll from a clean failure that the player chose.
  slipped: false

  # What the gang remembers at the split.
  sworn: false            # that nobody gets left
  brick_kept: false       # by the skimmer
  top_hand: {type: character}
  door_hand: {type: character}
  hauled_in: {type: character}
  skimmer: {type: character}
  left_behind: {type: character}

  # A bandit of the player's own.
  greenhorn: {type: character}
  old_friend: {type: text}
  gift_taken: false
  friend_aboard: false
  box_opened: false

  # What has been tried in the car that you are in. No car is entered twice, so the corridor clears these. With `once`,
  # the prover would carry them through every order in which the cars can be visited.
  fed: false
  roused: false
  cow_tried: false
  cabinet_tried: false
  cards_tried: false
  hat_tried: false

  # What has been tried elsewhere, so that a menu with nothing left in it is passed over.
  wired: false
  pistol_taken: false

conditions:
  hunted: alarm == 5
  zuzu_gone: mars == 10
  conspicuous: crew.size >= 3 and pargeters != 'shopped'
  backed_up: not halved or spare == 'arrested'   # the Marshal's men can get out of the closets
  rich: has.payroll or has.cow
  sees_wires: anyone.boon.eye_for_traps or has.drawings
  broke_oath: sworn and left_behind.lost
  has_a_goal: >-
    greenhorn.goal.wealth or greenhorn.goal.home or greenhorn.goal.redemption or greenhorn.goal.answers
    or greenhorn.goal.renown

clocks:
  alarm:
    name: Alarm
    size: 5
    description: How much the railroad's law has noticed. The fuller it is, the more guns you will meet.
    when_full:
      text:
        - sequence:
            - |
              Every bell on the train cut loose at once, and then quit. In the hush a man came on the loudspeakers,
              humming a hymn. "I have your trail now," said the Marshal. "Run if it comforts you."
            - The bells started up again. Under them, in no hurry at all, came the humming.
  mars:
    name: Mars
    size: 10
    description: Every car you visit and every load you lift takes time. When this fills, your pilot has to turn back.
    when_full:
      text: |
        "That's the Phobos guns drawing a bead on me," Zuzu hollered in your ear. "Five letters, starts with S.
        *Sorry*." She peeled off so hard she left her shadow on the train.

items:
  tickets:
    name: First-class tickets
    description: Gilt-edged and nearly genuine. They get you past Mrs. Crake, and add a die among the rich.
    edge: [society]
  drawings:
    name: Builder's blueprints
    description: Every lock, trap and crawlway. An extra die with locks and machines.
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
    description: An extra die for bluffing clerks, guards and customs men.
    edge: [officials]
  spectacles:
    name: Shooting glasses
    description: An extra die with a gun.
    edge: [shootin]
  stub:
    name: Half a ticket
    description: The wrong half. An extra die against Mrs. Crake.
    edge: [crake]
  bucket:
    name: Picture of a porch
    description: It makes any load lighter. An extra die for hauling.
    edge: [hauling]
  poster:
    name: NEVER ROBBED poster
    description: It does wonders for your stage presence. An extra die with a crowd.
    edge: [crowds]
  salt:
    name: Block of salt
    description: A cow will follow it anywhere.
  net:
    name: Zuzu's cargo net
    description: Strung under her hatch. Nothing spills when you jump for her ship, and you get an extra die.
    edge: [the_leap_home]
  letter:
    name: Letter of credit
    description: An extra die among the rich and at cards.
    edge: [society, cards]
  warrant:
    name: Blank warrant
    description: An extra die with officials.
    edge: [officials]
  skeleton_key:
    name: Smuggler's kit
    description: Felt soles and a skeleton key. An extra die for sneaking and locks.
    edge: [sneaking, locks]
  vault_key:
    name: Depositor's key
    description: Opens the vault to anyone who holds it.
  jewels: {name: Hatful of jewels, description: "Lom will give $12,000 for the lot."}
  cow: {name: The cow, description: "Worth $60,000. She does not climb, crawl or hurry."}
  payroll: {name: The payroll, description: "$90,000 in silver, on a handcart."}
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
  hungry: {name: Top Hand, lasts: game, situation: [jobs], dice: 1}
  beholden: {name: Beholden, lasts: game, dice: 1}
  wide_awake: {name: Wide Awake, lasts: game, situation: [jobs], dice: 2}
  tonic: {name: Iron Tonic, lasts: game, situation: [bootin, shootin], dice: 1}
  horse_tonic: {name: Horse Liniment, lasts: game, situation: [bootin], dice: 1}
  something_to_lose: {name: Something to Lose, lasts: game, dice: 1}

# Every test but those of a gunfight has the situation `jobs`, and its success calls `spend_luck`
# unless it is the last roll of the game or the cure.
consequences:
  spent_luck: {name: Spent Luck, lasts: game, situation: [jobs], penalty: 2}
  thin_luck: {name: Thin Luck, lasts: game, situation: [jobs], penalty: 1}
  sore: {name: Sore, lasts: game, situation: [jobs], penalty: 1}
  wanted: {name: Wanted, lasts: for_good, situation: [officials, society], penalty: 1}
  limping: {name: Limping, lasts: game, situation: [bootin, hull, sneaking], penalty: 1}
  deafened: {name: Deafened, lasts: game, situation: [rootin, tootin], penalty: 1}
  reeking: {name: Reeking, lasts: game, situation: [society, officials, sneaking], penalty: 1}
  tipsy: {name: Tipsy, lasts: scene, penalty: 2}
  stared_down: {name: Stared Down, lasts: scene, situation: [shootin], penalty: 2}
  hands_full: {name: Hands Full, lasts: scene, penalty: 3}
  dazzled: {name: Dazzled, lasts: scene, situation: [shootin, bootin], penalty: 2}
