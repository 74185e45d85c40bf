format: 1
id: space_fair
title: The Fair
rules: space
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
      haggle: {label: Haggle, test: {stat: presence, success: {add: {tokens: 2}}, failure: {text: No.}}}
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
      stare:
        label: Staring match
        once: true
        test: {stat: [presence, extra], opposed: {name: The owl, stat: culture, dice: 3}, success: {}, failure: {}}
      fall: {label: Walk the wire, once: true, test: {stat: athletics, difficulty: hard, success: {}, failure: {wounds: 1}}}
      brawl:
        label: Start a brawl
        once: true
        fight:
          foes: [clown, clown]
          actions:
            pie: {label: Throw a pie, once: true, test: {stat: extra, success: {foes_hit: {clown: 1}}, failure: {}}}
          events:
            whistle:
              round: 2
              choices:
                duck: {label: Duck}
                wave: {label: Wave, foes_arrive: juggler}
          won: {text: The crowd cheers.}
          lost: {}
          fled: {}
      back: {label: Leave the ring, goto: gate}
items:
  ticket: {name: Ticket}
foes:
  clown: {name: Clown, stats: {athletics: 3}, hits: 2}
  juggler: {name: Juggler, attacks: [athletics, stem], hits: 1}
