format: 1
id: boon_sample
title: Boon Sample
rules: wanderstar
start: harbour
pregens: [edda, bram]
scenes:
  harbour: {text: A week ashore., xp: 5, advance: true, end: rested}
endings:
  rested: {title: Rested, text: You sail again.}
