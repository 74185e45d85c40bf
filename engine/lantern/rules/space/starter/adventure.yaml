# A line that starts with # is a note to yourself. Indent with spaces, never tabs.
format: 1
id: my_adventure
title: My Adventure
rules: space
start: customs
open_crew: true            # players may use the five ready-made characters, or make their own

vars:
  noticed: false           # something for the story to remember

foes:
  inspector:
    name: The Inspector
    stats: {presence: 3, culture: 1}   # the other stats are 2
    attacks: presence
    hits: 2                # two wounds and he is out of the fight

scenes:
  customs:
    title: Anything to Declare
    text: There is one desk, one inspector and, inside your coat, one undeclared egg. It has begun to tick.
    choices:
      bluff:
        label: Walk through as if you had no egg
        test:
          stat: [presence, extra]   # the player picks one. The others are stem, athletics and culture
          difficulty: easy          # or moderate, or hard
          situation: [law]          # a specialization in law adds a die
          success:
            text: The inspector waves {actor} through without looking up.
          failure:
            text: The egg says "Mother?" quite distinctly.
            set: {noticed: true}
        goto: arrivals
      declare:
        label: Declare it
        end: honest

  arrivals:
    title: Arrivals
    branch:
      - if: noticed
        text: The inspector follows you out, uncapping his pen.
        fight:                      # any stat can wound, unless you list some under stat
          foes: [inspector]
          won: {text: He sits down on a suitcase and asks for a glass of water.}
          lost: {end: honest}
      - text: Nobody follows you out.
    end: hatched

endings:
  hatched:
    title: A New Arrival
    text: It hatches in the taxi, and has your eyes.
  honest:
    title: Quarantine
    text: You may visit on Thursdays.
