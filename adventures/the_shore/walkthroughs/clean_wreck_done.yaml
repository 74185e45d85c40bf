description: The crew plant the cricket, and carry off the old man
at: armistice
set: {port: armistice, cricket: carrying}
steps:
  - cricket_call
  - cricket_plant
  - {choose: cricket_fetch, outcome: success, expect: cricket == 'done'}
