description: Dawdling loses Zuzu, and the pod that saves you has no room for the cow.
crew: [biscuit]
steps:
  - take_job
  - {choose: pod, outcome: success}
  - {choose: tickets, outcome: failure}
  - {choose: dynamite, outcome: success}
  - {choose: jump, outcome: failure}
  - {choose: cow, outcome: success}
  - leave
  - steerage
  - promise
  - beans
  - leave
  - saloon
  - leave
  - forward
  - {choose: waiters, outcome: success}
  - {not_offered: [crawlway, roof]}
  - {choose: inspection, outcome: success}
  - wipe
  - {choose: wall, outcome: success}
  - contracts
  - {expect: zuzu_gone}
  - leave
  - {choose: dive, outcome: success}
  - {choose: fight, outcome: won}
  - {not_offered: [zuzu]}
  - pod
  - burn
  - {see: jar of beans}
ending: small_change
