description: Edda alone is driven off by the picket
crew: [edda]
at: offcut
set: {port: offcut, repo: carrying}
steps:
  - repo_serve
  - {choose: repo_creep, outcome: failure}
  - {outcome: fled, expect: repo == 'beaten'}
