format: 1
id: wanderer_sample
title: The Gate
rules: wanderer
start: gate
open_crew: true
vars: {charged: false}
passes_on: [charged]
scenes:
  gate:
    choices:
      charge: {label: Charge, credits: 40, set: {charged: true}, life: {terms: 3}, end: through}
endings: {through: {title: Through}}
