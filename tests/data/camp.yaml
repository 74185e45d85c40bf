# Every kind of thing that an author's own rules can show a player.
format: 1
id: camp
title: The Camp
rules: none
start: camp

crew:
  ada: {name: Ada Finch, short_name: Ada, description: A surveyor with a bad knee.}
  bo: {name: Bo, joins_later: true}

vars:
  signature: {type: text, name: Signature, show: bar}
  you: {type: pronouns, name: You, show: sheet}
  health: {start: 14, max: 30, name: Health, show: bar, out_of: 20, description: At 0 you fall.}
  bold: {start: 50, max: 100, name: Bold, opposite: Careful, show: bar}
  cursed: {start: false, name: Cursed, show: bar}
  mood: {options: [calm, on_edge], name: Mood, show: bar}
  friend: {type: character, name: Friend, show: sheet}

clocks:
  dusk: {name: Dusk, size: 4}
  doom: {name: Doom, size: 4, hidden: true, description: It comes.}

achievements:
  marked: {name: Marked, description: Bear the curse.}
  far: {name: Far Afield, description: Break camp.}
  sly: {name: Sly, description: Know the word., hidden: true}

scenes:
  camp:
    title: Smoke
    choices:
      curse:
        label: Take the curse
        set: {cursed: true, mood: on_edge, you: she, friend: bo}
        add: {health: -2, bold: -30%}
        tick: {dusk: 1, doom: 1}
        credits: 5
        join: [bo]
        achieve: [marked]
      swing:
        label: Swing
        roll: {name: Axe, dice: 2D20kh1 + D4 + health, at_least: 30, critical: 20, fumble: 1}
      pour:
        label: Pour out the bag
        roll: {dice: 99D1000>=500, against: D100}
      search:
        label: Search
        table: {name: Loot, dice: D100, rows: {1-60: {label: Dust}, 61-99: {label: Rats!}, 100: {label: A crown}}}
      sign: {label: Sign, ask: {label: Your name?, into: signature}}
      knock:
        label: Knock
        ask: {label: The word?, answers: {right: {accepts: [swordfish], achieve: [sly]}}}
      go: {label: Go, leave: [bo], achieve: [far], end: out}

endings:
  out: {title: Out}
