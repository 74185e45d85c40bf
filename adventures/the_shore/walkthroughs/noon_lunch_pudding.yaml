description: The Proconsul will not stay for pudding
at: lunch_fish
set: {port: noon}
steps:
  - lunch_stay
  - {choose: lunch_watch, outcome: failure, expect: lunch == 'left'}
