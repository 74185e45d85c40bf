description: A bandit of the player's own keeps the promise to Yeva.
crew: [new]
steps:
  - take_job
  - {choose: drawings, outcome: success}
  - steward
  - {choose: dynamite, outcome: success}
  - {choose: sign_on, outcome: success}
  - promise
  - leave
  - forward
  - {choose: hide, outcome: success}
  - crawlway
  - wipe
  - blast
  - contracts
  - leave
  - {choose: recoil, outcome: success}
  - his_contract
  - unhook
ending: free_towns
