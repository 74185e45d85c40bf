description: The contracts walk through customs and are sold, with no Biscuit there to stop it.
crew: [magpie, deacon, tuesday]
at: loot
set: {promised: true}
steps:
  - contracts
  - leave
  - call_it
  - off_hook
  - wait
  - tube
  - let_ring
  - glass
  - couch
  - magpie
  - {choose: fight, outcome: won}
  - {choose: terminus, outcome: success}
  - sell
  - {see: Are you any use}
ending: new_management
