format: 1
id: space_sample
title: The Gate
rules: space
start: gate
open_crew: true
vars: {charged: false}
passes_on: [charged]
foes: {guard: {name: Guard, hits: 2}}
scenes:
  gate:
    choices:
      charge:
        label: Charge
        credits: 40
        set: {charged: true}
        fight: {foes: [guard, guard], won: {}, lost: {}}
        end: through
endings: {through: {title: Through}}
