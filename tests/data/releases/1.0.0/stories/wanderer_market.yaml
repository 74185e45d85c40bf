format: 1
id: wanderer_market
title: The Market
rules: wanderer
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
          - {text: The first stall., test: {skill: stealth, success: {add: {tokens: 1}}, failure: {}}}
          - {text: The second stall., test: {skill: stealth, success: {add: {tokens: 10}}, failure: {}}}
          - {text: The third stall., test: {skill: lore, success: {add: {tokens: 30}}, failure: {}}}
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
          - gain: blade
          - choices: {thank: {label: Say thanks}, nod: {label: Nod}}
      linger: {label: Linger, once: true, tick: {bell: 1, crowd: 1}}
      ring: {label: Enter the ring, once: true, goto: ring}
      back: {label: Ride the carousel, goto: carousel}
      cellar: {label: Sleep in the cellar, tick: {dawn: 1, crowd: 1}}
      leave: {label: Go home, end: home}
  carousel:
    branch: [{if: tokens > 90, goto: square}, {goto: carousel}]
  ring:
    title: The Ring
    text: Several things could go wrong here.
    choices:
      life:
        label: Live it
        once: true
        life:
          terms: 2
          events:
            mutiny:
              at: term
              steps:
                - sway: {promotion: 1}
                - choices: {lead: {label: Lead them}, hide: {label: Hide}}
      back: {label: Leave the ring, goto: square}
crew:
  pat: {name: Patricia Vane, short_name: Pat}
