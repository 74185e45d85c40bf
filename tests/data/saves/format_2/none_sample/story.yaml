format: 1
id: none_sample
title: The Ferry
rules: none
start: quay
passes_on: [name, you, grit]

crew:
  ann: {name: Ann}
  bob: {name: Bob}
  cy: {name: Cy, joins_later: true}

vars:
  name: {type: text, show: sheet}
  motto: {type: text, start: Row}
  you: {type: pronouns}
  grit: {start: 5, max: 30, show: bar}
  round: {max: 2}

clocks:
  tide: {size: 3, hidden: true, when_full: {set: {tide: 0}, draw: {deck: sky, hand: 2}}}

achievements:
  oarsman: {name: Oarsman}

routines:
  bout:
    set: {round: 0}
    repeat:
      while: round < 2
      add: {round: 1}
      choices:
        pull:
          label: Pull
          roll:
            dice: D20 + (round - 1)D4 + 2D6kh1
            against: D12 + 8
            critical: 20
            success: {achieve: [oarsman], return: true}
            failure: {add: {grit: -20%}}
        rest: {label: Rest, tick: {tide: 2}}

decks:
  river:
    cards:
      heron:
        label: Watch the heron
        once: true
        text: A heron looks at {name}.
        choices: {wave: {label: Wave, set: {you: she}}, stare: {label: Stare, call: bout}}
      eel: {label: Catch the eel, weight: 3, table: {dice: D100, rows: {50-: {credits: 2}, 51+: {}}}}
      sign:
        label: Read the sign
        ask:
          label: What has a bed and never sleeps?
          answers: {river: {accepts: [a river], roll: {dice: 2D10 + 3, into: grit}}}
          otherwise: {reset: [river]}
      fog: {label: Wait out the fog, text: [{random: [Grey., White.]}]}
  sky:
    cards:
      sun: {label: Face the sun, once: true}
      moon: {label: Face the moon, once: true}
      stars: {label: Face the stars, once: true}
    otherwise: {reset: [sky]}

scenes:
  quay:
    ask: {label: Your name?, into: name}
    goto: ferry
  ferry:
    set: {motto: "{name} rows"}
    note: "{name} came aboard."
    choices:
      row: {label: Row, steps: [{call: bout}, {draw: river}]}
      look: {label: Look about, draw: {deck: river, hand: 2}}
      swap: {label: Change crew, branch: [{if: cy.here, join: [bob], leave: [cy]}, {join: [cy], leave: [bob]}]}
      back: {label: Go back, goto: quay}
      land: {label: Land, end: ashore}

endings:
  ashore: {title: Ashore, text: "{motto}."}
