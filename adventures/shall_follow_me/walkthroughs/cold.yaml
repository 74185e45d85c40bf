description: The bearer freezes in the fight with Tom
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_shears
  # 120
  - go
  # 41
  - gate
  # 122
  - feed
  # 58
  - keep
  # 62
  - hem
  - eat
  - pray
  - {draw: lantern}
  - feel_behind
  # 70
  - fold
  # 59
  - outside
  # 53
  - {choose: creep, outcome: success}
  # 97
  - ask
  # 3
  - plank
  # 32
  - {choose: steady, outcome: success}
  # 16
  - {choose: look, outcome: success}
  # 6
  - eat
  - scour
  - hem
  - pray
  - {draw: prints}
  - tread
  # 11
  - chapel
  # 37
  - round
  # 123
  - hem
  - go_on
  - {draw: small_ones}
  - kick
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: failure}
  # 7
  - run
  # 40
  - {choose: back, outcome: failure}
  # 108
  - meet
  # 80
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {achieved: [seen]}
ending: cold
