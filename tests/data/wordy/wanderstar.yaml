format: 1
id: wordy_wanderstar
title: Words
rules: wanderstar
open_crew: true
start: yard
pregens: [edda]
vars: {rested: false}
skills: {star_charts: education}
crew:
  kit:
    name: Kit Marlowe
    short_name: Kit
    pronouns: xe/xem/xyr
    people: Islander
    calling: spy
    description: Wrote plays.
    skills: {star_charts: expert, ranged_weapons: expert}
    boons: {Quick Quill: [back doors]}
    banes: {Vain: [star_charts]}
    armor: 12
    armor_name: Padded doublet
    weapons:
      horse_pistol: {damage: 4D, range: medium, uses: 2, traits: [dangerous]}
    items:
      cane: {name: Sword cane, edge: [parties], weapon: {name: Hidden blade, damage: 3D, range: engaged}}
    gear: [Ink, Hand lamp]
    contact: {name: Old Tom, role: broker}
    contacts: {The Admiral: A patron}
    xp: 9
items:
  sextant: {edge: [star_charts]}
  plate: {name: Old plate, armor: 14, edge: [parades]}
  lance: {fits: ship, weapon: {damage: 9D}}
vehicles:
  ship: {name: The Pelican, profile: starship, weapon: {name: Bow chaser, damage: 8D}}
  hay_cart: {profile: apc}
foes:
  guard: {name: The dock guard, damage: 2D}
  ship_rat: {damage: 2D, range: engaged}
  raider: {name: A raider, vehicle: starship, armor: 6, damage: 7D, hits: 1}
scenes:
  yard:
    text: "{kit.full_name} owes {kit.contact} {kit.their} life."
    choices:
      plot:
        label: Plot
        test:
          skill: [star_charts, recon]
          opposed: {name: The pilot, bonus: 1}
          edge: "true"
          edge_label: "a chart that {edda} drew"
          hindrance: "true"
          hindrance_label: "*Thick* fog"
          success: {}
          failure: {}
      pry: {label: Pry, test: {skill: sneaking, situation: [back doors], free_edge: "true", free_edge_label: No moon, success: {}, failure: {}}}
      loot: {label: Loot, give: [sextant, plate, lance], note: "{edda} thought of {edda.contact}.", xp: 3, advance: true}
      brawl: {label: Brawl, fight: {foes: [guard, guard, ship_rat], won: {}, lost: {}, fled: {}}}
      ride: {label: Ride, fight: {foes: [guard], vehicle: hay_cart, won: {}, lost: {}, fled: {}}}
      sail: {label: Sail, fight: {foes: [raider], vehicle: ship, won: {}, lost: {}, fled: {}}}
      reef: {label: Reef, hazard: {damage: 9D, vehicle: ship, max: 1}}
      leave: {label: Leave, if: rested, end: away}
      rest: {label: Rest, recover: true, restock: true, repair: [ship], lose_bane: {who: kit}, set: {rested: true}}
endings: {away: {title: Away}}
