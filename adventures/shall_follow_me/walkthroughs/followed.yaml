description: The sexton cuts her off in the road
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [3]}  # Nerve
  - turn
  # 79
  - take_salt
  # 120
  - ask_nan
  - go
  # 41
  - gable
  # 19
  - away
  # 122
  - feed
  # 58
  - {choose: tell, outcome: otherwise}
  # 109
  - climb
  # 62
  - eat
  - pray
  - go_on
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
  # 39
  - down
  # 97
  - wade
  # 49
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - throw_salt
  # 16
  - climb
  # 6
  - eat
  - hem
  - pray
  - scour
  - eat
  - go_on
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
  # 121
  - leave
  # 65
  - {draw: slack}
  - let_her
  # 128
  - out
  # 123
  - scour
  - hem
  - pray
  - go_on
  - {draw: prints}
  - beside
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: success}
  # 119
  - rise
  # 7
  - run
  # 40
  - dog
  # 108
  - ask
  # 76
  - meet
  # 80
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - let_her
  # 33
  - posts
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
  # 13
  - lane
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
  # 125
  - slowly
  # 107
  - cut
  # 25
  - kneel
ending: followed
