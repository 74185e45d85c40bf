description: Her hold closes in the shelter on the moss
steps:
  # 1
  - {dice: [3]}  # Warmth
  - {dice: [1]}  # Arm
  - {dice: [3]}  # Nerve
  # 79
  - take_bread
  # 120
  - see_baby
  # 82
  - lean
  # 41
  - gate
  # 122
  - feed
  # 58
  - {choose: tell, outcome: hers}
  # 62
  - scour
  - hem
  - eat
  - pray
  - {draw: lantern}
  - feel_behind
  # 70
  - fold
  # 59
  - cross
  # 50
  - {draw: rush}
  - let_her
  # 97
  - plank
  # 32
  - beg
  # 16
  - {choose: look, outcome: success}
  # 6
  - hem
  - eat
  - pray
  - {draw: milk}
  - bind
  # 11
  - chapel
  # 37
  - aisle
  # 27
  - sit
  # 77
  - {choose: rise, outcome: success}
  # 73
  - leave
  # 65
  - {draw: rush}
  - throw_salt
  - {draw: slack}
  - flee
  # 123
  - go_on
  - {draw: barking}
  # 2
  - level
  # 93
  - feel
  # 51
  - {choose: ledge, outcome: success}
  # 7
  - run
  # 40
  - {choose: back, outcome: success}
  # 108
  - meet
  # 80
  - {draw: rush}
  - let_her
  # 55
  - ahead
  # 78
  - sleep
  - {achieved: [seen]}
ending: warm
