description: Bram leaves somebody behind
at: armistice
set: {days: 55, reckoned: 55, port: armistice, moth: passed}
steps:
  - {choose: moth_walk, outcome: success}
  - moth_no_answer
  - {choose: moth_leave, expect: not bram.bane.wont_leave_anyone_behind}
