format: 1
id: wordy_space
title: Words
rules: space
open_crew: true
start: yard
pregens: [rafe]
vars: {friend: {type: text}, rested: false}
crew:
  kit:
    name: Kit Marlowe
    short_name: Kit
    pronouns: xe/xem/xyr
    description: A spy.
    stats: {culture: 3, stem: 2, presence: 2, extra: 2}
    specializations: [light verse, law]
    quirks:
      - {name: Quick Quill, stat: culture, situation: [forgery, bladework]}
      - {name: Owl Eyes, description: Sees in the dark.}
    goal: renown
    contact: {name: Old Tom, role: broker}
foes:
  guard: {name: A dock guard, hits: 1}
  ship_rat: {hits: 1}
scenes:
  yard:
    text: "{kit.full_name} owes {kit.contact} {kit.their} life. {friend}"
    choices:
      forge: {label: Forge, test: {stat: stem, situation: [forgery, light verse], edge: "true", edge_label: Good ink, success: {}, failure: {}}}
      duel:
        label: Duel
        test:
          stat: {athletics: lunges}
          opposed: {name: The fencing master, stat: athletics, dice: 2}
          hindrance: "true"
          hindrance_label: "*Mud* on {kit}'s boots"
          success: {}
          failure: {}
      brawl: {label: Brawl, fight: {foes: [guard, guard, ship_rat], won: {}, lost: {}, fled: {}}}
      write:
        label: Write home
        steps: [{pick: {}}, {wounds: 1, note: "{actor} told {actor.contact} of {actor.goal}.", set: {friend: "{actor.contact}"}}]
      leave: {label: Leave, if: rested, end: away}
      rest: {label: Rest, recover: true, set: {rested: true}}
endings: {away: {title: Away}}
