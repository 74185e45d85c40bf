description: Mr. Ames gets a hunted bandit as far as customs, where a bad roll ends the heist.
crew: [biscuit]
at: getaway
set: {alarm: 5, ames: spared, ames_helps: true}
steps:
  - {choose: terminus, dice: [2, 2]}
ending: hard_labour
