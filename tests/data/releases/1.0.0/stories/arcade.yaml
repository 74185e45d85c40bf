format: 1
id: arcade
title: The Arcade
start: hall
pregens: [edda, echo]
vars:
  tokens: {start: 0, max: 99}
items:
  ticket: {name: Ticket}
endings:
  home: {title: Home}
scenes:
  hall:
    title: The Hall
    choices:
      silent:
        label: Play in silence
        once: true
        steps:
          - test: {skill: charm, success: {add: {tokens: 1}}, failure: {}}
          - test: {skill: recon, success: {add: {tokens: 2}}, failure: {}}
          - test: {skill: survival, success: {add: {tokens: 3}}, failure: {}}
      mixed:
        label: Play alone and together
        once: true
        steps:
          - test: {skill: athletics, success: {add: {tokens: 4}}, failure: {}}
          - test: {skill: athletics, who: all, success: {add: {tokens: 5}}, failure: {}}
      wheels:
        label: Spin both wheels
        once: true
        steps:
          - {give: [ticket], table: {name: Red, rows: {1-6: {add: {tokens: 6}}}}}
          - {take: [ticket], table: {name: Blue, rows: {1-6: {add: {tokens: 7}}}}}
      leave: {label: Go home, end: home}
