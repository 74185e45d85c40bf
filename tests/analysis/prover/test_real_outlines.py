"""Stories that can stick only through a corner of a real rule system, which its outlines must own up to."""

import pytest

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget
from tests.analysis.prover.proving import story

BRIEFLY = Budget(moves=100)


@pytest.mark.parametrize(
    ("rules", "pregen", "foe", "round", "way_out"),
    [
        ("wanderstar", "edda", "hits: 30", 2, "rung"),
        ("star_heist", "magpie", "health: 50", 2, "rung"),
        ("space", "tam", "hits: 9", 1, "true"),
    ],
)
def test_an_event_that_ends_the_fight_leaves_no_choice_of_outcome(rules, pregen, foe, round, way_out):
    """The ogre cannot be beaten before the bell, and after it there is nobody to surrender to."""
    text = f"""
        rules: {rules}
        pregens: [{pregen}]
        foes: {{ogre: {{name: Ogre, {foe}}}}}
        vars: {{rung: false}}
        scenes:
          yard:
            set: {{rung: false}}
            fight:
              foes: [ogre]
              events: {{bell: {{round: {round}, set: {{rung: true}}, foes_flee: [ogre]}}}}
              won: {{branch: [{{if: not rung, end: done}}]}}
              lost: {{branch: [{{if: {way_out}, end: done}}]}}
            goto: yard
    """
    assert prove(story(text), BRIEFLY).verdict != "proved"


def test_a_hazard_harms_its_vehicle_with_nobody_aboard():
    text = """
        pregens: [edda]
        vehicles: {cart: {name: Cart, profile: groundcar}}
        vars: {driver: {type: character}}
        scenes:
          road:
            branch:
              - if: not vehicle.cart.damaged and not vehicle.cart.wrecked
                hazard: {damage: 12D, vehicle: cart, who: driver}
                goto: gate
            end: done
          gate: {choices: {drive: {label: Drive, if: not vehicle.cart.damaged and not vehicle.cart.wrecked, end: done}}}
    """
    assert prove(story(text)).verdict == "refuted"
