description: The walk to the hatch goes wrong
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - beet_notice
  - beet_watch
  - {choose: beet_walk, outcome: failure, expect: beet == 'failed'}
