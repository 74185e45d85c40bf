format: 1
id: gear_sample
title: The Locker
start: locker
crew: {ann: {name: Ann}, bob: {name: Bob}}
items:
  gun: {name: Carbine, weapon: {damage: 3D, range: medium}}
  vest: {name: Vest, armor: 3}
scenes:
  locker:
    give: [gun, vest]
    choices: {leave: {label: Leave, end: out}}
endings: {out: {title: Out}}
