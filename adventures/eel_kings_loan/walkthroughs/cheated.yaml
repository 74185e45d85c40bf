description: A failed sailor starts again, is drafted into the rogues, and forges a receipt
steps:
  - pledge_finger
  - second_career
  - spare_tib
  - take_stocking
  - {choose: sailor, dice: [6, 6]}
  - {choose: keep_course, dice: [1, 1]}
  - {dice: [3]}
  - {expect: actor.calamity == 'imprisoned' and actor.age == 20}
  - judge
  - {choose: trader, dice: [1, 1]}
  - {dice: [5], see: buys you a pie}
  - {choose: pull, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: fetch, outcome: success}
  - {dice: [6, 6]}
  - leave
  - go_home
  - better_lie
  - ask_her
  - walk_the_bank
  - go_quietly
  - {choose: rack, outcome: success}
  - take_air
  - best_friend
  - {expect: has.tally and has.false_tally and actor.careers == 2}
  - {choose: cheat, outcome: success, see: He even returns the finger}
ending: cheated
