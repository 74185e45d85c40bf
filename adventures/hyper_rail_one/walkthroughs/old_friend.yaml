description: A friend who was kept out of it signs a made bandit out of the cage.
crew: [new]
steps:
  - ask_more
  - steward
  - for_money
  - boots
  - {choose: tickets, outcome: success}
  - refuse_favor
  - {choose: pod, outcome: success}
  - listen_in
  - inform
  - first_class
  - leave
  - forward
  - show
  - fetch_him
  - send_to_ma
  - {choose: rush, outcome: lost}
  - {see: claim check, scene: vault_door}
  - wipe
  - {choose: wall, outcome: success}
  - leave
  - let_it_go
