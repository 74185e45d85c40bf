description: The crew fight through the picket, and give Carrow a hulk
at: offcut
set: {port: offcut, repo: carrying, debt: 30000}
steps:
  - repo_serve
  - {choose: repo_rush, outcome: won}
  - {choose: repo_swap, outcome: success, expect: repo == 'swapped' and debt < 30000}
