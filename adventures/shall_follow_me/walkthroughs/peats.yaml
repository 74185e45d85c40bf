description: The load is left at the fourth stone
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [2]}  # Nerve
  # 79
  - take_salt
  # 120
  - go
  # 41
  - gate
  # 122
  - feed
  # 58
  - keep
  # 62
  - go_on
  - {draw: strap}
  - {outcome: failure}
  # 70
  - wood
  # 26
  - light
  # 96
  - look
  # 9
  - leave
  # 83
  - {choose: heave, outcome: failure}
  # 97
  - ask
  # 3
  - speak
  # 105
  - {choose: carry, outcome: failure}
  # 49
  - {draw: rush}
  - use_trick
  - {draw: slack}
  - throw_salt
  # 16
  - {choose: look, outcome: success}
  # 6
  - eat
  - eat
  - hem
  - eat
  - pray
  - {draw: dole}
  - leave_loaf
  # 11
  - hut
  # 101
  - go_in
  # 72
  - night
  # 112
  - leave
  # 104
  - nothing
  # 123
  - go_on
  - {draw: barking}
  # 2
  - level
  # 93
  - ask
  # 7
  - {choose: pass, outcome: success}
  # 108
  - meet
  # 80
  - {draw: reach}
  - throw_salt
  - {draw: rush}
  - throw_salt
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 55
  - left
  # 110
  - dog
  # 31
  - down
  # 98
  - tear
  # 78
  - stone
  # 124
  - unbuckle
  # 117
  - peats
  - {achieved: [seen]}
ending: peats
