format: 1
id: wanderstar_trials
title: Trials
rules: wanderstar
start: yard
scenes:
  yard:
    choices:
      plain:
        label: Plain
        test:
          skill: [recon, survival]
          characteristic: intellect
          situation: [dark]
          edge: dark
          edge_label: Dark
          success: {note: Passed.}
          failure: {}
          boxcars: {note: Passed.}
          snake_eyes: {}
          bare_success: {note: Passed.}
          near_miss: {}
      named: {label: Named, test: {task: Try it, free_edge: not dark, free_edge_label: Light, skill: athletics, who: [guide, weak], hindrance: dark, hindrance_label: Dark, success: {note: Passed.}, failure: {}}}
      contest: {label: Contest, test: {skill: recon, who: weak, opposed: {name: Owl, bonus: 7, defending: true}, success: {note: Passed.}, failure: {}}}
      together: {label: Together, test: {skill: athletics, who: all, must_pass: half, success: {note: Passed.}, failure: {}}}
      graze: {label: Graze, hazard: {damage: 2D, who: guide, corrosive: true}}
      glow: {label: Glow, hazard: {damage: 6D, who: all, radiation: true, max: 2, ap: 2}}
      nick: {label: Nick, hazard: {damage: 12D, who: weak, max: 1}}
      prick: {label: Prick, steps: [{recover: true}, {hazard: {damage: 1D, who: weak, max: 1}}]}
      cut: {label: Cut, steps: [{join: [late]}, {recover: true}, {hazard: {damage: 12D, who: all, max: 1}}]}
      scare: {label: Scare, hazard: {damage: 3D, max: 0}}
      crash: {label: Crash, hazard: {damage: 9D, vehicle: cart, scale: vehicle, who: guide}}
      brawl: {label: Brawl, fight: {foes: [rat], range: close, cover: light, situation: [dark], won: {note: Passed.}, lost: {}}}
      siege:
        label: Siege
        fight:
          foes: [rat, rat]
          objective: "Last until round {fight.round + 1}."
          zero_g: true
          actions:
            wait: {label: Wait, if: not guide.lost}
            throw: {label: Throw, once: true, foes_hit: {rat: 1}, foes_exposed: rat, foes_delayed: rat}
            shout: {label: Shout, once: true, join: [late], give: [carbine]}
            bribe: {label: Bribe, needs: not dark, why: Too dark., foes_yield: rat}
          events:
            panic: {round: 2, foes_flee: rat}
            bell: {if: dark and guide.here, goto: yard}
          won: {note: Passed.}
          lost: {label: Give in}
          fled: {label: Run}
      rout: {label: Rout, fight: {foes: [rat], events: {panic: {foes_flee: rat}}, won: {note: Passed.}, lost: {}, fled: {}}}
      riot: {label: Riot, fight: {foes: [gunner], actions: {duck: {label: Duck}}, won: {note: Passed.}, lost: {}, fled: {}}}
      joust:
        label: Joust
        fight:
          foes: [rat]
          vehicle: cart
          events:
            walker: {foes_arrive: walker, foes_weak_points: {walker: [sensors]}}
          won: {note: Passed.}
          lost: {}
          fled: {}
      duel: {label: Duel, fight: {foes: [raider], vehicle: ship, actions: {vent: {label: Vent, if: actor.skill.recon}}, won: {note: Passed.}, lost: {}, fled: {}}}
      reef: {label: Reef, hazard: {damage: 12D, vehicle: ship}}
      rest: {label: Rest, rest: true, repair: [cart, ship]}
      restock: {label: Restock, restock: true}
      grow: {label: Grow, xp: 9, advance: true}
      overcome: {label: Overcome, lose_bane: {who: weak, bane: night_blind}}
      equip: {label: Equip, give: [vest, carbine, lance]}
      strip: {label: Strip, take: [vest, lance]}
      learn: {label: Learn, xp: 1, steps: [{xp: {amount: 2, who: guide}}]}
      recover: {label: Recover, recover: true}
      name: {label: Name someone, steps: [{pick: {}}, {set: {guide: actor}}]}
      pick: {label: Pick, pick: {who: [guide, weak], label: Who?}}
      table: {label: Table, table: {dice: 2D, rows: {2: {}, 3-11: {}, 12: {}}}}
      roll: {label: Roll, roll: {name: Luck, dice: D20 + luck, at_least: 22, into: luck, success: {note: Passed.}, failure: {}}}
      vie: {label: Vie, roll: {name: Luck, dice: 2D8kh1, against: D6 + 1, opponent: Fate, success: {note: Passed.}, tie: {}, critical: {natural: 8, note: Passed.}, fumble: 1}}
      riddle: {label: Riddle, ask: {label: What?, into: word, answers: {tide: {accepts: [tide]}}, otherwise: {}}}
      meet: {label: Meet, join: [late]}
      part: {label: Part, leave: [actor]}
      stop: {label: Stop, if: dark and crew.late, end: crew_lost}
      night: {label: Next scene, set: {dark: true}, goto: yard}
      day: {label: Dawn, set: {dark: false}}
vars:
  dark: false
  guide: {type: character}
  luck: {max: 3}
  word: {type: text}
crew:
  weak: {name: Weak, armor: 0, banes: {Night-blind: [dark]}}
  strong:
    name: Strong
    skills: {recon: expert, survival: trained}
    gear: [First-aid kit]
    weapons: {gun: {damage: 4D, range: short, uses: 2}}
  late: {name: Late, joins_later: true, skills: {survival: trained}, gear: [First-aid kit]}
items:
  vest: {name: Vest, armor: 8, rad: 4}
  carbine: {name: Carbine, weapon: {damage: 4D, range: short, uses: 1}}
  lance: {name: Lance, fits: ship, weapon: {damage: 8D, uses: 2}}
vehicles:
  ship: {name: Ship, profile: starship, armor: 12}
  cart: {name: Cart, profile: groundcar}
foes:
  rat: {name: Rat, says: {attack: [{cycle: [Hiss., Squeak.]}], hurt: Eek., down: Thud., fled: Patter., captured: Sulk.}, damage: 3D, hits: 2}
  gunner: {name: Gunner, damage: 6D, traits: [stun, blast]}
  raider: {name: Raider, vehicle: starship, armor: 12, damage: 8D, hits: 2}
  walker: {name: Walker, vehicle: walker, hits: 2}
