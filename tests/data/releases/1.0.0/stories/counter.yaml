format: 1
id: counter
title: The Counter
start: hall
pregens: [echo]
vars: {count: {start: 0, max: 9}}
passes_on: [count]
scenes:
  hall:
    title: The Hall
    text: A hall.
    choices:
      more: {label: More, add: {count: 1}, text: "That makes {count}."}
      leave: {label: Leave, end: out}
endings: {out: {title: Out}}
