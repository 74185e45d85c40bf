description: Seven terms among the Karrow, a marriage and old age, told to someone who wants to hear it
steps:
  - pledge_brother
  - early_start
  - {choose: barbarian, dice: [6, 6]}
  - {choose: crawl, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: gut_fish, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: marry, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: mislead, outcome: success}
  - {dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: confess, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: teach, dice: [6, 6]}
  - {choose: stay, dice: [6, 6]}
  - {choose: sit, dice: [6, 6]}
  - go_home
  - {expect: actor.age == 42 and knows_hunger, see: All Sallow has turned out}
  - {choose: fight, outcome: success}
  - wait
  - {choose: tell, outcome: success, see: Maren twice}
ending: well_used
