description: The bearer wades after the crying on the moss
steps:
  # 1
  - {dice: [2]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_bread
  # 120
  - ask_nan
  - go
  # 41
  - gate
  # 122
  - drive
  # 58
  - {choose: tell, outcome: otherwise}
  # 62
  - go_on
  - {draw: hare}
  - {outcome: failure}
  # 70
  - fold
  # 59
  - watch
  # 46
  - cross
  # 50
  - {draw: reach}
  - use_trick
  - {draw: slack}
  - {choose: strike, outcome: success}
  # 97
  - ask
  # 3
  - plank
  # 32
  - {choose: steady, outcome: failure}
  # 16
  - climb
  # 6
  - scour
  - hem
  - eat
  - go_on
  - {draw: milk}
  - bind
  # 11
  - hut
  # 101
  - go_in
  # 72
  - leave
  # 123
  - go_on
  - {draw: called}
  - {outcome: success}
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: success}
  # 7
  - {choose: pass, outcome: failure}
  # 40
  - reach
ending: under
