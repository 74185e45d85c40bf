format: 1
id: wordy_wanderer
title: Words
rules: wanderer
open_crew: true
start: youth
pregens: [stranger]
crew:
  kit:
    short_name: Kit
    pronouns: she/her
    characteristics: {social_standing: 12}
    boon: title
    careers: [{career: soldier, terms: 1, calamity: struck by lightning}]
    skills: {hawk_lore: 1}
    gear: [hawk_glove, lure]
skills: {hawk_lore: Never shown}
gear:
  hawk_glove: {name: A thick glove, skill: hawk_lore}
  lure: {name: A lure, skill: hawk_lore}
boons:
  foundling: {name: Foundling, description: Raised by birds, gain: hawk_lore}
careers:
  soldier:
    name: Falconer
    description: Keep the mews
    training: [hawk_lore, hawk_glove, lure, blade, bow, command]
    ranks: {Mews Hand: {}, Cadger: hawk_lore, Austringer: {}, Captain: {}, Master: {}, Grand Falconer: {}}
tables:
  calamities: {Pecked: {dexterity: -1}, Maimed: {}, Cast Out: {}, Robbed: {}, Forgotten: {}, Snowed In: {}}
scenes:
  youth:
    steps:
      - life:
          terms: 2
          events: {rise: {at: term, note: "{actor} served as {actor.rank_name}."}}
      - goto: yard
  yard:
    choices:
      hunt:
        label: Hunt
        test: {skill: hawk_lore, modifiers: {High wind: {add: -1}}, success: {note: "The {actor.title} {actor.rank_name} won."}, failure: {}}
      learn: {label: Learn, steps: [{pick: {}}, {gain: hawk_glove}]}
      leave: {label: Leave, end: away}
endings: {away: {title: Away}}
