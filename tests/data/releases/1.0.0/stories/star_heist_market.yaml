format: 1
id: star_heist_market
title: The Market
rules: star_heist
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
          - {text: The first stall., test: {skill: tootin, success: {add: {tokens: 1}}, failure: {}}}
          - {text: The second stall., test: {skill: tootin, success: {add: {tokens: 10}}, failure: {}}}
          - {text: The third stall., test: {skill: rootin, success: {add: {tokens: 30}}, failure: {}}}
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
          - recover: true
          - health: -1
          - break_gear: [locks, breaching, machines, hull, hauling, sneaking, society, officials, cards, crowds]
          - arm: {name: Mallet, damage: 4, minor_damage: 2}
          - gain: [dead_eye, warm]
          - suffer: limping
          - hazard: {damage: 1}
          - branch: [{if: tokens > 90, capture: actor}, {}]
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
          foes: [clown]
          events:
            whistle:
              round: 2
              steps:
                - foes_arrive: [juggler, mime]
                - foes_hit: {clown: 1}
                - foes_flee: [juggler]
                - foes_yield: [mime]
                - choices: {duck: {label: Duck}, wave: {label: Wave}}
                - fight: {foes: [mime], won: {}, lost: {}, fled: {}}
          won: {}
          lost: {}
          fled: {}
      lock:
        label: Open the strongbox
        test:
          skill: rootin
          minor: {label: it hurts, choices: {wince: {label: Wince}, swear: {label: Swear}}}
          success: {}
          failure: {}
      back: {label: Leave the ring, goto: square}
boons:
  dead_eye: {name: Dead Eye, description: You do not miss., lasts: for_good, situation: [shootin], dice: 1, damage: 1}
  warm: {name: Warmed Up, lasts: scene, situation: [rootin], dice: 1}
consequences:
  limping: {name: Limping, lasts: game, situation: [bootin], penalty: 1}
foes:
  clown: {name: Clown, health: 12}
  juggler: {name: Juggler}
  mime: {name: Mime}
