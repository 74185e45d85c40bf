description: Bram stops the tank, and heats the valley with it
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - beet_notice
  - beet_watch
  - beet_duel
  - {choose: beet_pond, outcome: won}
  - {choose: beet_stove, expect: beet == 'stove' and has.beet_friend}
