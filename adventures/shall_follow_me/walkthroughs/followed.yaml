description: The sexton cuts her off in the road
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_salt
  # 120
  - ask_nan
  - go
  # 41
  - gable
  # 122
  - feed
  # 58
  - {choose: tell, outcome: otherwise}
  # 62
  - eat
  - pray
  - {draw: called}
  - {outcome: failure}
  # 70
  - fold
  # 59
  - watch
  # 46
  - outside
  # 53
  - face
  # 50
  - {draw: reach}
  - endure
  - {draw: slack}
  - flee
  # 97
  - wade
  # 49
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 16
  - climb
  # 6
  - eat
  - hem
  - scour
  - eat
  - pray
  - {draw: barking}
  # 11
  - chapel
  # 37
  - aisle
  # 27
  - sit
  # 77
  - {choose: rise, outcome: failure}
  # 73
  - sign
  # 65
  - {draw: slack}
  - let_her
  # 123
  - scour
  - hem
  - pray
  - {draw: prints}
  - beside
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: success}
  # 7
  - run
  # 40
  - dog
  # 108
  - ask
  # 80
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - let_her
  # 55
  - ahead
  # 78
  - stone
  # 124
  - go_on
  - {draw: practice}
  - bite
  # 106
  - look
  # 95
  - salt
  # 71
  - past
  # 38
  - walk
  # 116
  - last_lift
  # 81
  - promise
  # 4
  - {draw: reach}
  - use_trick
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: slack}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - endure
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 107
  - cut
  # 25
  - kneel
ending: followed
