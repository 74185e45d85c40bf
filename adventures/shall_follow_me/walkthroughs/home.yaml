description: The bearer gives in at the last stone
steps:
  # 1
  - {dice: [3]}  # Warmth
  - {dice: [3]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_shears
  # 120
  - ask_nan
  - face_cloth
  - see_baby
  # 82
  - lean
  # 41
  - gate
  # 122
  - slack
  # 58
  - keep
  # 62
  - hem
  - scour
  - eat
  - pray
  - {draw: squall}
  - lend
  # 70
  - wood
  # 26
  - path
  # 83
  - ask
  # 97
  - speak
  # 105
  - refuse
  # 49
  - {draw: rush}
  - {choose: strike, outcome: success}
  - {draw: reach}
  - use_trick
  # 16
  - climb
  # 6
  - go_on
  - {draw: strap}
  - {outcome: success}
  # 11
  - hut
  # 101
  - stay
  # 72
  - son
  # 67
  - night
  # 104
  - nothing
  # 123
  - eat
  - hem
  - pray
  - {draw: claw}
  - hurry
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: success}
  # 7
  - listen
  # 108
  - meet
  # 80
  - {draw: rush}
  - use_trick
  - {draw: reach}
  - endure
  - {draw: slack}
  - stab
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 55
  - ahead
  # 78
  - sleep
  # 124
  - go_on
  - {draw: practice}
  - let_be
  # 106
  - pass
  # 118
  - {choose: steady, outcome: success}
  # 71
  - past
  # 38
  - touch
  # 116
  - last_lift
  # 81
  - home
  - {achieved: [loosed]}
ending: home
