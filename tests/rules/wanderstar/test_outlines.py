"""The prover trusts an outline, so each claim in one is pinned here."""

import pytest

from lantern.rules.wanderstar.crew import MOMENTUM, TRAUMA, VEHICLES, WEAPONS
from tests.kit import adventure
from tests.rules.wanderstar.scenes import THUG, armed, check, hazard, said, sheet, story

pytestmark = pytest.mark.once

SUMMON = {"foes_arrive": ["tank"]}


def outline(step, **sections):
    return adventure(story(step, **sections)).procedure_at("scenes.work/steps.0").outline()


def fight_outline(foe=THUG, **keys):
    return outline(
        {"fight": {"foes": ["thug"], **said("won", "lost"), **keys}},
        foes={"thug": foe, "tank": {"vehicle": "tank"}},
        clocks={"siren": {"size": 1, "when_full": SUMMON}},
        shared_choices={"hail": {"label": "Hail", **SUMMON}},
    )


@pytest.mark.parametrize(
    ("event", "sure_to_win"),
    [
        ({"note": "Sirens.", "tick": {"siren": 1}}, False),
        ({"offer": ["hail"]}, False),
        ({"branch": [{"if": "kit.hurt", **SUMMON}]}, False),
        ({"note": "Quiet.", "choices": {"wait": {"label": "Wait"}}}, True),
        ({"foes_exposed": ["tank"]}, True),
    ],
)
def test_a_win_is_not_certain_if_an_event_can_bring_on_a_tank(event, sure_to_win):
    assert ("won" in fight_outline(events={"later": {"round": 2, **event}}).certain) == sure_to_win


@pytest.mark.parametrize(
    ("foe", "sure_to_win"),
    [({"name": "Post"}, True), ({"armor": 12}, True), ({"vehicle": "flyer", "scale": "personal", "armor": 0}, False)],
)
def test_a_win_is_certain_against_what_bare_hands_can_beat(foe, sure_to_win):
    assert ("won" in fight_outline(foe).certain) == sure_to_win


def test_a_fight_can_kill_change_the_actor_and_harm_its_vehicle():
    on_foot, aboard = fight_outline(), fight_outline(vehicle="groundcar")
    assert on_foot.lethal and on_foot.moves_actor
    assert aboard.changes - on_foot.changes == {VEHICLES}


def test_whoever_tries_a_test_is_chosen_unless_everyone_rolls():
    one, everyone = outline(check()), outline(check(who="all"))
    assert (one.sets_actor, one.moves_actor, everyone.sets_actor, everyone.moves_actor) == (True, False, False, True)


@pytest.mark.parametrize(
    ("step", "sections", "survivable", "lethal"),
    [
        (hazard("2D"), {}, True, True),
        (hazard("3D"), {}, False, True),
        (hazard("3D", max=0), {}, True, False),
        (hazard("2D", radiation=True), {"crew": {"kit": sheet(rad=3), "jo": sheet("Jo", rad=2)}}, False, True),
        (hazard("2D"), {"open_crew": True}, False, True),
        (hazard("2D", vehicle="groundcar", scale="personal"), {}, False, True),
    ],
)
def test_a_hazard_is_sure_to_be_survived_only_if_its_lowest_throw_harms_nobody(step, sections, survivable, lethal):
    found = outline(step, **sections)
    assert (bool(found.certain), found.lethal) == (survivable, lethal)
    assert found.changes == {TRAUMA, MOMENTUM, *[VEHICLES] * ("vehicle" in step["hazard"])}


@pytest.mark.parametrize(("weapon", "topic"), [({}, None), ({"uses": 1}, WEAPONS), ({"traits": "dangerous"}, WEAPONS)])
def test_gear_is_a_fixed_fact_unless_it_can_be_used_up(weapon, topic):
    assert adventure(story({}, crew={"kit": armed(**weapon)})).rules.member_facts["gear.gun"].topic == topic
