format: 1
id: order_sample
title: The Door
start: hall
crew: {ann: {name: Ann, skills: {command: trained}}, bob: {name: Bob}}
foes: {door: {name: Door, nature: inanimate}}
scenes:
  hall:
    fight: {foes: [door], won: {end: out}, lost: {end: out}}
endings: {out: {title: Out}}
