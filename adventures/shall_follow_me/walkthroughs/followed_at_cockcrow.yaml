description: Three wrong names use up the night
steps:
  # 1
  - {dice: [1]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_salt
  # 120
  - see_baby
  # 82
  - lean
  # 41
  - gable
  # 122
  - feed
  # 58
  - {choose: tell, outcome: otherwise}
  # 62
  - pray
  - {draw: lantern}
  - feel_behind
  # 70
  - fold
  # 59
  - watch
  # 46
  - outside
  # 53
  - {choose: creep, outcome: success}
  # 97
  - speak
  # 105
  - {choose: carry, outcome: success}
  # 16
  - {choose: look, outcome: success}
  # 6
  - scour
  - go_on
  - {draw: squall}
  - lend
  # 11
  - chapel
  # 37
  - round
  # 123
  - hem
  - go_on
  - {draw: dole}
  - leave_loaf
  # 2
  - level
  # 93
  - feel
  # 51
  - {choose: ledge, outcome: success}
  # 7
  - ask
  # 108
  - {choose: time, outcome: success}
  # 55
  - left
  # 110
  - ask
  # 31
  - down
  # 98
  - tear
  # 78
  - sleep
  # 124
  - go_on
  - {draw: practice}
  - let_be
  # 106
  - give
  # 54
  - {choose: climb, outcome: success}
  # 118
  - sing
  # 71
  - look
  # 38
  - touch
  # 116
  - last_lift
  # 81
  - stand
  # 4
  - keep_cap
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - use_trick
  - {draw: rush}
  - throw_salt
  - {draw: reach}
  - throw_salt
  - {draw: rush}
  - throw_salt
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 107
  - {choose: name_her, outcome: near}
  - {choose: name_her, outcome: otherwise}
  - {choose: name_her, outcome: lost}
  # 60
  - prompt
  # 107
  - think
  # 60
  - prompt
  # 107
  - {choose: name_her, outcome: near}
  # 52
  - cut
  - {achieved: [ferried, seen, good_dog]}
ending: followed
