description: The bearer swears that there is only one
steps:
  # 1
  - {dice: [1]}  # Warmth
  - {dice: [3]}  # Arm
  - {dice: [2]}  # Nerve
  # 79
  - take_bread
  # 120
  - face_cloth
  - go
  # 41
  - gate
  # 122
  - feed
  # 58
  - {choose: tell, outcome: hers}
  # 62
  - scour
  - pray
  - {draw: lantern}
  - feel_behind
  # 70
  - wood
  # 26
  - straps
  # 61
  - light
  # 96
  - leave
  # 83
  - ask
  # 97
  - ask
  # 3
  - speak
  # 105
  - {choose: carry, outcome: success}
  # 16
  - climb
  # 6
  - hem
  - eat
  - scour
  - pray
  - {draw: small_ones}
  - slow
  # 11
  - hut
  # 101
  - go_in
  # 72
  - son
  # 67
  - leave
  # 104
  - lend
  # 123
  - scour
  - go_on
  - {draw: hare}
  - {outcome: success}
  # 2
  - ladder
  # 45
  - hand
  # 74
  - wait
  # 7
  - ask
  # 108
  - meet
  # 80
  - {draw: reach}
  - endure
  - {draw: rush}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - use_trick
  - {draw: reach}
  - {choose: strike, outcome: success}
  # 55
  - ahead
  # 78
  - stone
  # 124
  - eat
  - pray
  - {draw: twist}
  # 106
  - look
  # 95
  - salt
  # 71
  - through
  # 38
  - touch
  # 116
  - eat
  - last_lift
  # 81
  - stand
  # 4
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - endure
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: slack}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - {choose: brace, outcome: success}
  - {draw: rush}
  - comfort
  # 107
  - {choose: name_her, outcome: kin}
  - {choose: name_her, outcome: prudence}
  - deny
  # 8
  - two
  # 107
  - {choose: name_her, outcome: lost}
  # 60
  - ready
  # 107
  - cut
  # 25
  - wait
  # 107
  - {choose: name_her, outcome: kin}
  - deny
  # 8
  - one
  - {achieved: [ferried, loosed, good_dog]}
ending: quiet
