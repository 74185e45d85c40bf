description: A bandit of the player's own keeps the promise to Yeva.
crew: [new]
steps:
  - take_job
  - {choose: drawings, outcome: success}
  - for_glory
  - boots
  - steward
  - take_favor
  - {choose: dynamite, outcome: success}
  - listen_in
  - halves
  - {choose: sign_on, outcome: success}
  - promise
  - leave
  - forward
  - {choose: hide, outcome: success}
  - ring_for_him
  - crawlway
  - {choose: fool_lamp, outcome: success}
  - {choose: swarm, outcome: success}
  - blast
  - contracts
  - leave
  - box_nine
  - {choose: other_name, outcome: success}
  - {choose: recoil, outcome: success}
  - bun
  - tie_up
  - {choose: own_up, outcome: success}
  - walk_on
  - his_contract
  - unhook
  - {see: Nobody ever traced the gift, not_see: never did get to Box 9}
ending: free_towns
