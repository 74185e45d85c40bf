description: Magic comes to light in a trader's first term, and the river changes hands
steps:
  - pledge_mill
  - magical_aptitude
  - {choose: trader, dice: [6, 6]}
  - {choose: swap_weights, dice: [6, 6]}
  - {dice: [1, 1]}
  - {choose: career, dice: [1]}
  - {dice: [1], see: every cup on the table}
  - all_at_once
  - {choose: stay, dice: [6, 6]}
  - {choose: papers, dice: [6, 6]}
  - {dice: [1, 1]}
  - {choose: magical_education, dice: [1]}
  - {expect: actor.level.magic == 2}
  - leave
  - go_home
  - {choose: sluice, outcome: success}
  - wait
  - {choose: usurp, outcome: success}
ending: crowned
