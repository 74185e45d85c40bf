# Rules for a story with no dice, in which choices make the character.
# To use them in another story, copy this file there and write `include: rules.yaml`.
# The next line stops warnings about any of them that your story does not use.
# lantern: allow-in-file unused-routine, unused-condition, unused-variable, unset-variable

vars:
  name: {type: text, start: Robin}    # {name} in any text gives what the player typed
  you: {type: pronouns}               # {you.they}, {you.them}, {you.their}, {you.is}

  # Each pair shares 100 points. `add: {bold: 20%}` goes a fifth of the way to 100, and -20% a fifth of the way to 0.
  # So a habit is quick to form, and slow to perfect.
  bold: {start: 50, max: 100, name: Bold, opposite: Careful, show: bar}
  frank: {start: 50, max: 100, name: Frank, opposite: Tactful, show: bar}

conditions:                           # for `if: is_bold` or `needs: is_bold`
  is_bold: bold >= 60
  is_careful: bold <= 40
  is_frank: frank >= 60
  is_tactful: frank <= 40

routines:
  introductions:                      # `call: introductions` asks who the player is
    steps:
      - ask: {label: "What is your name?", into: name}
      - text: And how do people speak of you?
        choices:
          she: {label: '"She is called {name}."', set: {you: she}}
          he: {label: '"He is called {name}."', set: {you: he}}
          they: {label: '"They are called {name}."', set: {you: they}}
