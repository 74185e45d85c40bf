description: The crew are caught planting the cricket on the tug, and fight their way off
at: armistice
set: {port: armistice, cricket: carrying}
steps:
  - cricket_call
  - {choose: cricket_cross, outcome: failure}
  - {outcome: won, expect: cricket == 'told' and jobs_done == 1}
