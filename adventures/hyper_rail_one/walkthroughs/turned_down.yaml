description: A crew too small to meet Other Middle turns Ma down without a roll.
crew: [magpie, deacon]
at: ma_pargeter
steps:
  - turn_down
  - {see: I never liked fractions, expect: pargeters == 'rivals', scene: all_aboard}
