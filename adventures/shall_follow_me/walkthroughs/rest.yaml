description: The carrying is finished without a word to her, and earns every achievement
steps:
  # 1
  - {dice: [1]}  # Warmth
  - {dice: [2]}  # Arm
  - {dice: [1]}  # Nerve
  # 79
  - take_bread
  # 120
  - see_baby
  # 82
  - back
  # 41
  - gable
  # 122
  - feed
  # 58
  - keep
  # 62
  - hem
  - eat
  - pray
  - {draw: strap}
  - {outcome: success}
  # 70
  - wood
  # 26
  - straps
  # 61
  - path
  # 83
  - {choose: heave, outcome: success}
  # 97
  - speak
  # 105
  - {choose: carry, outcome: success}
  # 16
  - {choose: look, outcome: failure}
  # 6
  - hem
  - eat
  - pray
  - {draw: lantern}
  - feel_behind
  # 11
  - hut
  # 101
  - stay
  # 72
  - son
  # 67
  - night
  # 104
  - lie
  # 123
  - hem
  - eat
  - eat
  - pray
  - {draw: hare}
  - {outcome: success}
  # 2
  - ladder
  # 45
  - {choose: scramble, outcome: failure}
  # 7
  - heed
  # 108
  - meet
  # 80
  - {draw: reach}
  - use_trick
  - {draw: rush}
  - throw_salt
  - {draw: slack}
  - throw_salt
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
  - hem
  - eat
  - eat
  - pray
  - {draw: small_ones}
  - kick
  # 106
  - look
  # 95
  - pass
  # 118
  - {choose: steady, outcome: failure}
  # 71
  - look
  # 38
  - touch
  # 116
  - pray
  # 81
  - stand
  # 4
  - {draw: rush}
  - use_trick
  - {draw: reach}
  - {choose: strike, outcome: success}
  - {draw: rush}
  - {choose: strike, outcome: failure}
  - {draw: rush}
  - {choose: strike, outcome: success}
  # 107
  - {choose: name_her, text: Her name is Mercy., outcome: mercy}
  # 115
  - let_go
  # 130
  - {choose: tell, text: Ellen, see: "Good night, Ellen."}
  - {achieved: [two_in_the_sheet, not_a_word, every_stitch, first_asking, ferried, loosed, seen, good_dog]}
ending: rest
