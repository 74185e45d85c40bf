description: Tull finds his carbons in the Lantern's walls
crew: [edda, tull]
at: lantern
set: {port: lantern, tull_tale: aboard}
steps:
  - tull_carbons
  - {choose: tull_goes_in, outcome: success, expect: tull_tale == 'summoned' and leads == 1}
