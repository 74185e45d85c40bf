format: 1
id: space_market
title: The Market
rules: space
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
          - {text: The first stall., test: {stat: presence, success: {add: {tokens: 1}}, failure: {}}}
          - {text: The second stall., test: {stat: presence, success: {add: {tokens: 10}}, failure: {}}}
          - {text: The third stall., test: {stat: culture, success: {add: {tokens: 30}}, failure: {}}}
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
          - lie: true
          - foresee: true
          - wounds: 1
          - recover: true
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
      back: {label: Leave the ring, goto: square}
foes:
  clown: {name: Clown, hits: 4}
  juggler: {name: Juggler}
  mime: {name: Mime}
