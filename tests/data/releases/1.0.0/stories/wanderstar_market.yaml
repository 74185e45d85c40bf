format: 1
id: wanderstar_market
title: The Market
rules: wanderstar
start: square
vars:
  tokens: {start: 0, max: 99}
clocks:
  bell: {name: Bell, size: 1, when_full: {text: The bell rings., goto: square}}
  dawn: {name: Dawn, size: 1, when_full: {end: home}}
  crowd: {name: Crowd, size: 1, when_full: {choices: {push: {label: Push through}, drift: {label: Drift}}}}
routines:
  toll: {text: A hand comes out of the booth., choices: {pay: {label: Pay}, grumble: {label: Grumble}}}
endings:
  home: {title: Home}
scenes:
  square:
    title: The Square
    text: Stalls on every side.
    choices:
      stalls:
        label: Try every stall
        once: true
        steps:
          - {text: The first stall., test: {skill: charm, success: {add: {tokens: 1}}, failure: {}}}
          - {text: The second stall., test: {skill: charm, success: {add: {tokens: 10}}, failure: {}}}
          - {text: The third stall., test: {skill: recon, success: {add: {tokens: 30}}, failure: {}}}
      booths:
        label: Pass every booth
        once: true
        steps:
          - {text: The red booth., call: toll}
          - {text: The blue booth., call: toll}
          - {text: The green booth., call: toll}
      charms:
        label: Buy one of each
        once: true
        steps:
          - rest: true
          - recover: true
          - repair: [dodgem]
          - give: [net, zapper, sprayer, bomb]
          - test: {skill: athletics, who: all, success: {}, failure: {}}
          - hazard: {damage: 3D, radiation: true}
          - choices: {thank: {label: Say thanks}, nod: {label: Nod}}
      linger: {label: Linger, once: true, tick: {bell: 1, crowd: 1}}
      ring: {label: Enter the ring, once: true, goto: ring}
      cellar: {label: Sleep in the cellar, tick: {dawn: 1, crowd: 1}}
      leave: {label: Go home, end: home}
  ring:
    title: The Ring
    text: Several things could go wrong here.
    choices:
      brawl:
        label: Start a brawl
        once: true
        fight:
          foes: [clown, slinger, robot]
          range: close
          events:
            whistle:
              round: 2
              steps:
                - foes_arrive: [juggler, mime]
                - foes_hit: {clown: 1}
                - foes_flee: [juggler]
                - foes_yield: [mime]
                - foes_exposed: [clown]
                - foes_weak_points: {robot: [treads]}
                - choices: {duck: {label: Duck}, wave: {label: Wave}}
          won: {}
          lost: {}
          fled: {}
      joust:
        label: Joust
        once: true
        give: [net, zapper, sprayer, bomb]
        fight: {foes: [engine, robot, slinger, boarder], range: close, vehicle: dodgem, won: {}, lost: {}, fled: {}}
      back: {label: Leave the ring, goto: square}
pregens: [edda, bram, ace]
items:
  net: {name: Net, weapon: {damage: 2D, range: short, traits: [entangle, corrosive], ap: 2}}
  zapper: {name: Zapper, weapon: {damage: 3D, range: short, traits: [disruptive, dangerous]}}
  sprayer: {name: Sprayer, weapon: {damage: 4D, range: short, traits: [corrosive, auto]}}
  bomb: {name: Bomb, weapon: {damage: 6D, range: short, traits: [destructive, radiation, blast], uses: 2}}
vehicles:
  dodgem: {name: Dodgem, profile: apc}
foes:
  clown: {name: Clown, damage: 3D, hits: 4, traits: [corrosive, entangle]}
  slinger: {name: Slinger, damage: 3D, range: short, hits: 3, traits: [radiation, slow]}
  robot: {name: Robot, damage: 2D, range: short, nature: machine, armor: 2, hits: 4, traits: [disruptive]}
  boarder: {name: Boarder, damage: 6D, range: short, hits: 2, traits: [destructive, entangle, corrosive, radiation]}
  engine: {name: Steam engine, vehicle: walker, hits: 3, weak_points: [treads, hatch]}
  juggler: {name: Juggler, damage: 2D}
  mime: {name: Mime, damage: 2D}
