description: She has had so much of the bearer that she gives the last answer herself
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [2]}  # Nerve
  # 79
  - take_bread
  # 120
  - see_baby
  # 82
  - lean
  # 41
  - gate
  # 122
  - drive
  # 58
  - keep
  # 62
  - hem
  - eat
  - pray
  - {draw: milk}
  - tell_her
  # 70
  - fold
  # 59
  - ask
  # 50
  - {draw: reach}
  - use_trick
  - {draw: rush}
  - throw_salt
  # 97
  - ask
  # 3
  - wade
  # 49
  - {draw: reach}
  - use_trick
  # 16
  - {choose: look, outcome: success}
  # 6
  - hem
  - eat
  - pray
  - {draw: quiet}
  - {outcome: success}
  # 11
  - chapel
  # 37
  - board
  # 91
  - aisle
  # 27
  - sit
  # 77
  - {choose: rise, outcome: success}
  # 73
  - sign
  # 65
  - {draw: reach}
  - use_trick
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: slack}
  - {choose: strike, outcome: success}
  # 123
  - hem
  - eat
  - eat
  - pray
  - {draw: practice}
  - bite
  # 2
  - level
  # 93
  - ask
  # 7
  - listen
  # 108
  - {choose: time, outcome: failure}
  # 80
  - {draw: reach}
  - use_trick
  - {draw: rush}
  - throw_salt
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 55
  - left
  # 110
  - count
  # 31
  - down
  # 98
  - finger
  # 78
  - stone
  # 124
  - hem
  - eat
  - eat
  - pray
  - {draw: squall}
  - crouch
  # 106
  - pass
  # 118
  - sing
  # 71
  - past
  # 38
  - walk
  # 116
  - eat
  - last_lift
  # 81
  - stand
  # 4
  - give_cap
  - {draw: reach}
  - use_trick
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: rush}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: failure}
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: slack}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: failure}
  - {draw: reach}
  - {choose: strike, outcome: failure}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 107
  - {choose: name_her, outcome: mercy}
  # 115
  - {choose: let_go, outcome: failure}
  - {achieved: [every_stitch, first_asking, loosed, seen]}
ending: thread
