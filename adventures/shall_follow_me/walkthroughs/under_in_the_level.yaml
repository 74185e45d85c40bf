description: The bearer trusts the voice in the mine
steps:
  # 1
  - {dice: [3]}  # Warmth
  - {dice: [1]}  # Arm
  - {dice: [2]}  # Nerve
  # 79
  - take_shears
  # 120
  - see_baby
  # 82
  - lean
  # 41
  - gate
  # 122
  - drive
  # 58
  - {choose: tell, outcome: otherwise}
  # 62
  - scour
  - go_on
  - {draw: prints}
  - beside
  # 70
  - wood
  # 26
  - light
  # 96
  - look
  # 9
  - knock
  # 83
  - cut
  # 97
  - speak
  # 105
  - {choose: carry, outcome: success}
  # 16
  - {choose: look, outcome: failure}
  # 6
  - hem
  - pray
  - {draw: quiet}
  - {outcome: failure}
  # 11
  - chapel
  # 37
  - board
  # 91
  - round
  # 123
  - eat
  - scour
  - eat
  - pray
  - {draw: hare}
  - {outcome: success}
  # 2
  - level
  # 93
  - feel
  # 51
  - walk
  - {achieved: [ferried, seen]}
ending: under
