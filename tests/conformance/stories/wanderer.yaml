format: 1
id: wanderer_trials
title: Trials
rules: wanderer
start: yard
scenes:
  yard:
    choices:
      plain: {label: Plain, test: {skill: [stealth, blade], characteristic: dexterity, success: {note: Passed.}, failure: {}}}
      steep: {label: Steep, test: {skill: locks, who: [guide, weak], modifiers: {dark: {add: -4, if: dark}}, success: {note: Passed.}, failure: {}}}
      gentle: {label: Gentle, test: {skill: blade, who: weak, modifiers: {help: {add: 4}, light: {add: 4, if: not dark}}, success: {note: Passed.}, failure: {}}}
      spell: {label: Spell, test: {task: Try it, skill: magic, success: {note: Passed.}, failure: {}}}
      learn: {label: Learn, gain: stealth}
      life:
        label: Live
        life:
          terms: 2
          iron_man: true
          boons: [second_career]
          events:
            mutiny: {at: term, career: [soldier, rogue], sway: {achievement: -1, promotion: 2}}
            omen: {at: term, if: dark, choices: {heed: {label: Heed, goto: yard}, scoff: {label: Scoff}}}
            lesson: {at: term, gain: locks}
      quiet: {label: Live quietly, life: {terms: 1}}
      name: {label: Name someone, steps: [{pick: {}}, {set: {guide: actor}}]}
      pick: {label: Pick, pick: {who: [guide, weak], label: Who?}}
      table: {label: Table, table: {dice: 2D, rows: {2: {}, 3-11: {}, 12: {}}}}
      roll: {label: Roll, roll: {name: Luck, dice: D20 + luck, at_least: 22, into: luck, success: {note: Passed.}, failure: {}}}
      vie: {label: Vie, roll: {name: Luck, dice: 2D8kh1, against: D6 + 1, opponent: Fate, success: {note: Passed.}, tie: {}, critical: {natural: 8, note: Passed.}, fumble: 1}}
      riddle: {label: Riddle, ask: {label: What?, into: word, answers: {tide: {accepts: [tide]}}, otherwise: {}}}
      meet: {label: Meet, join: [late]}
      part: {label: Part, leave: [actor]}
      stop: {label: Stop, if: dark and crew.late, end: crew_lost}
      night: {label: Next scene, set: {dark: true}, goto: yard}
      day: {label: Dawn, set: {dark: false}}
vars:
  dark: false
  guide: {type: character}
  luck: {max: 3}
  word: {type: text}
crew:
  weak: {name: Weak, characteristics: {strength: 2, dexterity: 2, endurance: 2}}
  strong: {name: Strong, characteristics: {education: 12, intelligence: 12, dexterity: 12}}
  late: {name: Late, joins_later: true, characteristics: {strength: 9}}
