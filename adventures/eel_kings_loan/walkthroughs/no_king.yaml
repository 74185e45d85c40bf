description: A soldier saves Dunnock, learns about ash, is pulled up by the rope once, and wrestles the King
steps:
  - pledge_mill
  - none
  - {choose: soldier, dice: [5, 5]}
  - {choose: dive, dice: [5, 5]}
  - {choose: stay, dice: [5, 5]}
  - {choose: ask, dice: [5, 5]}
  - leave
  - go_home
  - {see: talking about canker}
  - {choose: slip, outcome: failure}
  - wait
  - {choose: cheat, outcome: failure}
  - {expect: rope_used and breath == 3 and has.ash, see: That was irregular}
  - {choose: kill, outcome: success}
ending: no_king
