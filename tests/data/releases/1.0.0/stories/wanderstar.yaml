format: 1
id: wanderstar_fair
title: The Fair
rules: wanderstar
start: gate
open_crew: true
vars:
  tokens: {start: 0, max: 20}
  lucky: false
  side: {start: none, options: [none, clowns, barkers]}
  carrier: {type: character}
inherits: [lucky, side, carrier]
passes_on: [lucky, side, carrier]
clocks:
  dusk:
    name: Dusk
    size: 1
    when_full:
      text: The lamps are lit.
      choices:
        stay: {label: Stay out, add: {tokens: 1}}
        shiver: {label: Shiver}
  rain:
    name: Rain
    size: 1
    when_full:
      choices:
        shelter: {label: Shelter}
        soak: {label: Get wet, note: You got wet.}
routines:
  toll:
    text: A hand comes out of the booth.
    choices:
      pay: {label: Pay, credits: -1, add: {tokens: 1}}
      haggle: {label: Haggle, test: {skill: charm, success: {add: {tokens: 2}}, failure: {text: No.}}}
shared_choices:
  wish:
    label: Make a wish
    once: true
    choices:
      luck: {label: For luck, set: {lucky: true}}
      fame: {label: For fame, set: {side: clowns}}
endings:
  home: {title: Home, text: "You leave with {tokens} tokens."}
scenes:
  gate:
    title: The Gate
    text:
      - sequence: [The fair is open., The fair is still open., The fair goes on.]
      - random: [A drum beats., A goat complains., Somebody wins a fish.]
    offer: [wish]
    choices:
      booths:
        label: Pass both booths
        once: true
        steps:
          - call: toll
          - {credits: 5, give: [ticket], note: You have a ticket.}
          - call: toll
        goto: gate
      wait: {label: Wait for evening, once: true, tick: {dusk: 1, rain: 1}, goto: gate}
      carry:
        label: Hand over the purse
        once: true
        steps:
          - pick: {label: Who carries it?}
          - set: {carrier: actor}
      wheel:
        label: Spin the wheel
        once: true
        table:
          name: The wheel
          dice: 2D
          rows:
            2-6: {text: Nothing.}
            7-12:
              choices:
                fish: {label: Take the fish}
                coins: {label: Take the coins, credits: 9}
      cellar: {label: Go down the steps, once: true, goto: cellar}
      ring: {label: Enter the ring, once: true, goto: ring}
      leave: {label: Go home, end: home}
  cellar:
    title: The Cellar
    text: The door shuts behind you.
    choices:
      knock: {label: Knock, once: true}
      key: {label: Show the ticket, if: has.ticket, goto: gate}
  ring:
    title: The Ring
    text: Several things could go wrong here.
    choices:
      tug: {label: Tug of war, once: true, test: {skill: athletics, who: all, must_pass: half, success: {}, failure: {}}}
      stare:
        label: Staring match
        once: true
        test: {skill: [recon, survival], opposed: {name: The owl, bonus: 1}, success: {}, failure: {}}
      fall: {label: Walk the wire, once: true, hazard: {damage: 3D, who: all}}
      crash: {label: Ride the dodgem, once: true, hazard: {damage: 12D, vehicle: dodgem}}
      brawl:
        label: Start a brawl
        once: true
        fight:
          foes: [clown, clown, barker]
          range: close
          actions:
            pie:
              label: Throw a pie
              once: true
              test: {skill: athletics, who: actor, success: {foes_hit: {clown: 1}}, failure: {}}
          events:
            whistle:
              round: 2
              choices:
                duck: {label: Duck}
                wave: {label: Wave, foes_arrive: [juggler]}
          won: {text: The crowd cheers.}
          lost: {}
          fled: {}
      joust:
        label: Joust
        once: true
        give: [launcher]
        fight: {foes: [engine], range: short, vehicle: dodgem, won: {}, lost: {}, fled: {}}
      back: {label: Leave the ring, goto: gate}
pregens: [edda, echo, bram]
items:
  ticket: {name: Ticket}
  launcher: {name: Launcher, weapon: {damage: 8D, range: medium, traits: [destructive, slow], uses: 3}}
vehicles:
  dodgem: {name: Dodgem, profile: apc}
foes:
  clown: {name: Clown, damage: 3D, traits: [stun], morale: flees}
  barker: {name: Barker, damage: 3D, hits: 2, flanks: true}
  juggler: {name: Juggler, damage: 3D, range: close, traits: [blast, radiation]}
  engine: {name: Steam engine, vehicle: walker, hits: 2, target: large, weak_points: [sensors]}
