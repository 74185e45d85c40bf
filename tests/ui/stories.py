"""Small adventures that bring up each kind of screen."""

from tests.kit import DATA

NIGHT_SHIFT = DATA / "night_shift.yaml"

_KIT = """
crew:
  kit: {name: Kit, skills: {recon: trained, close_quarters: experienced}, armor: 30}
"""

WALK = f"""{_KIT}
vars: {{seen: false}}
scenes:
  gate:
    title: The Gate
    text: Rain on the gate.
    choices:
      in: {{label: Go in, goto: yard}}
      secret: {{label: Use the postern, if: seen, goto: yard}}
      home: {{label: Go home, end: home}}
  yard:
    title: The Yard
    text: Mud in the yard.
    choices:
      pit: {{label: Climb into the pit, goto: pit}}
      out: {{label: Go out, set: {{seen: true}}, goto: gate}}
  pit:
    choices:
      climb: {{label: Climb out, needs: seen and not seen, why: Too steep., goto: yard}}
endings:
  home: {{title: Home Again, text: You go home.}}
"""

BRAWL = f"""{_KIT}
foes:
  drone: {{name: Drone, damage: 1D, hits: 3}}
scenes:
  bay:
    choices:
      charge:
        label: Charge the drone
        fight: {{foes: [drone], range: engaged, won: {{goto: after}}, lost: {{goto: after}}}}
  after:
    text: The bay is quiet.
    choices:
      go: {{label: Walk away, end: done}}
endings:
  done: {{title: Done, text: That is that.}}
"""

OPEN = """
pregens: [edda, echo]
open_crew: true
scenes:
  dock:
    text: "{crew.names} on the dock."
    choices:
      go: {label: Cast off, end: done}
endings:
  done: {title: Away, text: Gone.}
"""


def scene(text, labels=("Go on",)):
    """One scene whose every choice says its own number and comes back."""
    choices = "".join(f"      c{n}: {{label: {label}, text: Took {n}.}}\n" for n, label in enumerate(labels, 1))
    body = "".join(f"      - {paragraph}\n" for paragraph in text)
    return f"""{_KIT}
scenes:
  room:
    text:
{body}    choices:
{choices}      stop: {{label: Stop, end: done}}
endings:
  done: {{title: Done, text: That is that.}}
"""
