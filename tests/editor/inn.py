"""A story in three files, with a walkthrough, a plan and a translation."""

MAIN, BAR, CELLAR = "adventure.yaml", "acts/bar.yaml", "acts/cellar.yaml"
WALKTHROUGH, PLAN, FRENCH = "walkthroughs/down.yaml", "plans/thirsty.yaml", "translations/fr.po"

INN = {
    MAIN: """\
format: 1
id: inn
title: The Inn
start: bar
include: [acts/*.yaml]
crew:
  kit: {name: Kit, skills: {recon: experienced}}
  jo: {name: Jo}
vars:
  gold: {start: 2, max: 9}  # gold is spent in the bar
  mood: {options: [calm, cross]}
items:
  lamp: {name: Oil lamp}
endings:
  home: {title: Home}
""",
    BAR: """\
scenes:
  bar:
    title: The Bar
    text: "🍺🍺 You have {gold} gold. The cellar is {gold > 1: locked|open}."
    choices:
      drink:
        label: Drink
        once: true
        add: {gold: -1}
        set: {mood: cross}
      down: {label: 🕯️ Take the lamp to the cellar, give: [lamp], goto: cellar}
      leave: {label: Leave, if: mood == 'cross' or visited.cellar, end: home}
""",
    CELLAR: """\
scenes:
  # The cellar is dark without the lamp.
  cellar:
    title: The Cellar
    reset: [bar.drink]
    choices:
      search:
        label: Search
        if: has.lamp
        test:
          skill: recon
          success: {add: {gold: 3}}
          failure: {text: Only dust.}
      dice:
        label: Play dice
        roll: {dice: 2D6 + gold, at_least: 9}
      leave: {label: Go up, goto: bar}
""",
    WALKTHROUGH: """\
set: {gold: 3}
steps:
  - drink
  - {choose: down, scene: cellar, expect: has.lamp and gold == 2}
  - choose: leave
    vars: {gold: 2}
    offered: [drink, leave]
  - leave
ending: home
""",
    PLAN: """\
rules:
  - {choose: bar.drink, if: gold > 0}
  - choose: [cellar.*]
""",
    FRENCH: """\
msgid ""
msgstr "Language: fr\\n"

msgctxt "scenes.bar.text"
msgid ""
"🍺🍺 You have {gold} gold. The cellar is {gold > "
"1: locked|open}."
msgstr "🍺🍺 Vous avez {gold} gold. La cave est {gold > 1: fermée|ouverte}."

msgctxt "scenes.cellar.choices.leave.label"
msgid "Go up"
msgstr "Remonter"
""",
}
