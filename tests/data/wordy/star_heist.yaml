format: 1
id: wordy_star_heist
title: Words
rules: star_heist
open_crew: true
start: yard
pregens: [magpie]
vars: {rested: false}
crew:
  kit:
    name: Kit Marlowe
    call_sign: Quill
    history: Wrote plays.
    look: Inky.
    skills: {tootin: 2}
    gear: {Spare Key: [back doors], Lasso: [tootin]}
    weapon: {name: paper knife, damage: 4}
    boons: {charmed: {name: Charmed, description: Everybody's friend., situation: [parties], dice: 1}}
    consequences: {wanted: {name: Wanted, penalty: 1}}
    contact: {name: Old Tom, role: broker}
items:
  skeleton_key: {edge: [back doors]}
boons:
  lucky: {name: Lucky, description: It cannot last., lasts: for_good, situation: [shootin, parties], damage: 1}
consequences:
  limping: {name: Limping, description: A bad knee., lasts: game, situation: [back doors], penalty: 1}
foes:
  guard: {name: The train guard, unprepared: true}
  ship_rat: {unprepared: true}
scenes:
  yard:
    text: "{kit.call_sign} shows {kit.contact} the {kit.weapon}."
    choices:
      sneak: {label: Sneak, give: skeleton_key, test: {skill: tootin, situation: [back doors, parties], minor: {label: A fall, suffer: limping}, success: {}, failure: {}}}
      brawl: {label: Brawl, fight: {foes: [guard, guard, ship_rat], won: {}, lost: {}, fled: {}}}
      swap:
        label: Swap
        steps: [{pick: {}}, {note: "{actor.call_sign} left the {actor.weapon}."}, {arm: cannon, gain: lucky, break_gear: [back doors, locks]}]
      leave: {label: Leave, if: rested, end: away}
      rest: {label: Rest, recover: true, set: {rested: true}}
endings: {away: {title: Away}}
