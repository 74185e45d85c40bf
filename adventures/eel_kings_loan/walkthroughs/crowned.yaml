description: Magic comes to light in a trader's first term, and the river changes hands
steps:
  - pledge_mill
  - magical_aptitude
  - blame_tib
  - take_book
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
  - bailiffs_clerk
  - {choose: barrels, outcome: success}
  - go_home
  - let_her_off
  - take_her_debt
  - see_wick
  - {choose: sluice, outcome: success}
  - wait
  - take_speech
  - best_first
  - {choose: usurp, outcome: success}
ending: crowned
