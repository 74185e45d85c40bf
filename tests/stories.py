from tests.kit import DATA

NIGHT_SHIFT = (DATA / "night_shift.yaml").read_text(encoding="utf-8")

KIT = "crew: {kit: {name: Kit, skills: {recon: trained, close_quarters: trained}}}\n"

TRAP = (
    KIT
    + """
scenes:
  hall:
    choices:
      leave: {label: Leave, end: out}
      descend: {label: Go down, goto: cellar}
  cellar:
    choices:
      climb:
        label: Climb
        once: true
        test: {skill: recon, success: {end: out}, failure: {text: The ladder breaks.}}
endings: {out: {title: Out}}
"""
)

BRAWL = (
    KIT
    + """
foes: {ogre: {name: Ogre, damage: 3D, hits: 3}}
scenes:
  cave:
    fight:
      foes: [ogre]
      range: close
      actions:
        bribe: {label: Offer a sandwich, end: friends}
      events:
        offer:
          round: 2
          choices:
            refuse: {label: Fight on}
            accept: {label: Accept a truce, end: friends}
      won: {end: victory}
      lost: {end: defeat}
      fled: {end: away}
endings: {victory: {title: V}, defeat: {title: D}, away: {title: A}, friends: {title: F}}
"""
)

SEQUEL = (
    KIT
    + """
open_crew: true
passes_on: [famous]
inherits: [famous]
vars: {famous: false}
scenes:
  town:
    choices:
      bow: {label: Take a bow, if: famous, end: cheered}
      work: {label: Work, set: {famous: true}, credits: 70, end: tired}
endings: {cheered: {title: C}, tired: {title: T}}
"""
)

MARSH = """
id: salt_wedding
title: The Marsh Tale
crew: {maud: {name: Maud}}
vars: {promised: false}
passes_on: [promised]
scenes:
  hut: {choices: {swear: {label: Swear, set: {promised: true}, end: wedding}}}
endings: {wedding: {title: Married}}
"""
