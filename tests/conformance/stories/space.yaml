format: 1
id: space_trials
title: Trials
rules: space
start: yard
scenes:
  yard:
    choices:
      easy: {label: Easy, test: {stat: [stem, culture], difficulty: easy, situation: [law], success: {note: Passed.}, failure: {}}}
      hard: {label: Hard, test: {task: Try it, stat: athletics, difficulty: hard, hindrance: dark, hindrance_label: Dark, success: {note: Passed.}, failure: {}}}
      named: {label: Named, test: {stat: extra, who: [guide, weak], edge: dark, edge_label: Dark, success: {note: Passed.}, failure: {}}}
      contest: {label: Contest, test: {stat: presence, who: weak, opposed: {name: Owl, stat: culture, dice: 9}, success: {note: Passed.}, failure: {}}}
      brawl: {label: Brawl, fight: {foes: [ogre, ogre], ambush: true, won: {note: Passed.}, lost: {}}}
      duel: {label: Duel, fight: {foes: rat, who: strong, stat: extra, situation: [law], won: {note: Passed.}, lost: {}, fled: {}}}
      siege:
        label: Siege
        fight:
          foes: [rat, rat]
          objective: "Last until round {fight.round + 1}."
          actions:
            wait: {label: Wait, if: not guide.lost}
            throw: {label: Throw, once: true, foes_hit: {rat: 1}}
            bribe: {label: Bribe, needs: not dark, why: Too dark., foes_yield: rat}
          events:
            ogre: {round: 2, foes_arrive: ogre}
            bell: {if: dark and guide.here, goto: yard}
          won: {note: Passed.}
          lost: {label: Give in}
          fled: {label: Run}
      rout: {label: Rout, fight: {foes: rat, events: {panic: {foes_flee: rat}}, won: {note: Passed.}, lost: {}, fled: {}}}
      scratch: {label: Scratch, wounds: 1}
      maul: {label: Maul, steps: [{wounds: 3}, {pick: {}}, {wounds: 3}]}
      recover: {label: Recover, recover: true}
      omens: {label: Omens, lie: "true", foresee: "true"}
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
  weak: {name: Weak, stats: {culture: 3, stem: 2, presence: 2, extra: 2}, specializations: [law, medicine], quirks: [empathy_read]}
  strong: {name: Strong, stats: {athletics: 3, stem: 2, culture: 2, extra: 2}, specializations: [law, poetry], quirks: [precognition]}
  late: {name: Late, joins_later: true, stats: {athletics: 3, stem: 2, culture: 2, extra: 2}, specializations: [law, poetry], quirks: [precognition]}
foes:
  rat: {name: Rat, says: {attack: [{cycle: [Hiss., Squeak.]}], hurt: Eek., down: Thud., fled: Patter., captured: Sulk.}, hits: 1}
  ogre: {name: Ogre, stats: {athletics: 6}, hits: 3}
