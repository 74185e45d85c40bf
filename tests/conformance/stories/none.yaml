format: 1
id: none_trials
title: Trials
rules: none
start: yard
scenes:
  yard:
    choices:
      roll: {label: Roll, roll: {name: Luck, dice: D20 + luck, at_least: 22, into: luck, success: {note: Passed.}, failure: {}}}
      vie: {label: Vie, roll: {name: Luck, dice: 2D8kh1, against: D6 + 1, opponent: Fate, success: {note: Passed.}, tie: {}, critical: {natural: 8, note: Passed.}, fumble: 1}}
      riddle: {label: Riddle, ask: {label: What?, into: word, answers: {tide: {accepts: [tide]}}, otherwise: {}}}
      meet: {label: Meet, join: [late]}
      part: {label: Part, leave: [actor]}
      stop: {label: Stop, if: dark and crew.late, end: crew_lost}
      under: {label: Under, roll: {name: Luck, dice: (luck)D4 + 3D4>=3, at_most: 4, success: {note: Passed.}, failure: {}}}
      keep: {label: Keep, roll: {dice: D66, into: luck}}
      sign: {label: Sign, ask: {label: Name?, into: word}}
      table: {label: Table, table: {dice: D20, rows: {1: {label: Woe}, 2-19: {}, 20: {}}}}
      slant: {label: Slant, table: {dice: 2D6 + luck, rows: {6-: {}, 7-14: {}, 15+: {}}}}
      draw: {label: Draw, draw: omens}
      hand: {label: Hand, reset: [omens], draw: {deck: omens, hand: 2}}
      dig: {label: Dig, call: dig}
      name: {label: Name someone, steps: [{pick: {}}, {set: {guide: actor}}]}
      pick: {label: Pick, pick: {who: [guide, weak], label: Who?}}
      night: {label: Next scene, set: {dark: true}, goto: yard}
routines:
  dig:
    repeat:
      while: luck < 3
      add: {luck: 1}
      roll: {name: Spade, dice: D4, at_least: 4, success: {note: Passed., achieve: [digger], return: true}}
decks:
  omens:
    cards:
      crow: {label: Crow, once: true, weight: 3, add: {luck: -1}}
      dove: {label: Dove, add: {luck: 1}}
      owl: {label: Owl, set: {dark: true}}
achievements:
  digger: {name: Digger, description: Strike something.}
vars:
  dark: false
  guide: {type: character}
  luck: {max: 3}
  word: {type: text}
crew:
  weak: {name: Weak, description: Not strong.}
  strong: {name: Strong, pronouns: she/her}
  late: {name: Late, joins_later: true}
