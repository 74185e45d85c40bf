format: 1
id: star_heist_trials
title: Trials
rules: star_heist
start: yard
scenes:
  yard:
    choices:
      plain: {label: Plain, test: {skill: [rootin, bootin], situation: [locks], success: {note: Passed.}, failure: {}}}
      twists:
        label: Twists
        test:
          skill: tootin
          who: [guide, weak]
          minor: {label: You limp, suffer: limping}
          major: {health: -2}
          boon: {gain: lucky}
          success: {note: Passed.}
          failure: {label: It bites}
      fall: {label: Fall, hazard: {damage: 4, who: all}}
      drop: {label: Drop, hazard: {damage: 9, who: actor}}
      raid: {label: Raid, if: guide.lost or dark, capture: all}
      alone: {label: Alone, test: {task: Try it, skill: rootin, who: weak, success: {note: Passed.}, failure: {}}}
      net: {label: Net, capture: guide}
      brawl: {label: Brawl, fight: {foes: [ogre, rat], ambush: true, skill: bootin, situation: [locks], won: {note: Passed.}, lost: {}}}
      siege:
        label: Siege
        fight:
          foes: [rat, rat]
          objective: "Last until round {fight.round + 1}."
          actions:
            wait: {label: Wait, if: not guide.lost}
            leap: {label: Leap, hazard: {damage: 5, who: actor}}
            throw: {label: Throw, once: true, foes_hit: {rat: 1}}
            bribe: {label: Bribe, needs: not dark, why: Too dark., foes_yield: rat}
          events:
            ogre: {round: 2, foes_arrive: ogre}
            bell: {if: dark and guide.here, goto: yard}
          won: {note: Passed.}
          lost: {label: Give in}
          fled: {label: Run}
      rout: {label: Rout, fight: {foes: rat, events: {panic: {foes_flee: rat}}, won: {note: Passed.}, lost: {}, fled: {}}}
      gas: {label: Gas, fight: {foes: rat, events: {gas: {health: -10}}, won: {note: Passed.}, lost: {}, fled: {}}}
      sicken: {label: Sicken, health: -10, suffer: cursed, break_gear: locks}
      recover: {label: Recover, recover: true}
      arm: {label: Arm, arm: {name: cannon, damage: 5, minor_damage: 2}, gain: lucky}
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
  weak: {name: Weak, skills: {tootin: 2}, gear: {Hatpin: [locks], Stamp: [officials]}, weapon: knife}
  strong: {name: Strong, skills: {shootin: 2}, gear: {Scope: [shootin], Crowbar: [locks]}, weapon: rifle}
  late: {name: Late, joins_later: true, skills: {shootin: 2}, gear: {Scope: [shootin], Crowbar: [locks]}, weapon: rifle}
boons:
  lucky: {name: Lucky, lasts: scene, dice: 1}
  dead_eye: {name: Dead Eye, lasts: for_good, situation: [shootin], dice: 1, damage: 1}
consequences:
  limping: {name: Limping, lasts: scene, situation: [bootin], penalty: 1}
  cursed: {name: Cursed, lasts: for_good, penalty: 3}
foes:
  rat: {name: Rat, says: {attack: [{cycle: [Hiss., Squeak.]}], hurt: Eek., down: Thud., fled: Patter., captured: Sulk.}, unprepared: true}
  ogre: {name: Ogre, health: 8, damage: 10, skill: bootin, points: 7}
