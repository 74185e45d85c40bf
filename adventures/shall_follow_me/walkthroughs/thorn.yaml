description: She is named, but her body is still under the thorn
steps:
  # 1
  - {dice: [3]}  # Warmth
  - {dice: [3]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_bread
  # 120
  - go
  # 41
  - gable
  # 122
  - drive
  # 58
  - keep
  # 62
  - eat
  - hem
  - eat
  - pray
  - {draw: twist}
  # 70
  - wood
  # 26
  - light
  # 96
  - knock
  # 83
  - ask
  # 97
  - speak
  # 105
  - plank
  # 32
  - {choose: steady, outcome: failure}
  # 16
  - climb
  # 6
  - eat
  - eat
  - go_on
  - {draw: prints}
  - beside
  # 11
  - chapel
  # 37
  - board
  # 91
  - round
  # 123
  - eat
  - scour
  - go_on
  - {draw: dole}
  - take_loaf
  # 2
  - level
  # 93
  - feel
  # 51
  - {choose: ledge, outcome: failure}
  # 7
  - {choose: pass, outcome: success}
  # 108
  - {choose: time, outcome: success}
  # 55
  - left
  # 110
  - probe
  # 31
  - back
  # 78
  - stone
  # 124
  - eat
  - hem
  - scour
  - unbuckle
  # 117
  - resume
  - {draw: lantern}
  - shade
  # 106
  - give
  # 54
  - {choose: climb, outcome: success}
  # 118
  - sing
  # 71
  - past
  # 38
  - touch
  # 116
  - pray
  # 81
  - stand
  # 4
  - {draw: rush}
  - use_trick
  - {draw: slack}
  - flee
  # 107
  - {choose: name_her, outcome: mercy}
  - {achieved: [first_asking]}
ending: thorn
