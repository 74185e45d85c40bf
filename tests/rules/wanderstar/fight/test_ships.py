import pytest

from lantern.machine.prompts import Decision
from lantern.session.teaching import MOST_AT_ONCE
from tests.kit import Play, codes
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    attack,
    avoid,
    do,
    fight,
    hazard,
    member,
    offered,
    outcome,
    rows,
    said,
    sheet,
    story,
)

RAIDER = {"name": "Raider", "vehicle": "starship", "armor": 12, "damage": "8D"}
HULK = {"name": "Hulk", "vehicle": "starship", "armor": 12}
CREW = {
    "jo": sheet("Jo"),
    "kit": sheet(skills={"piloting": "expert"}),
    "gil": sheet("Gil", skills={"ranged_weapons": "expert"}),
    "mo": sheet("Mo", skills={"recon": "trained", "electronics": "trained"}),
}
SHIP = {
    "vehicles": {"ship": {"name": "Tern", "profile": "starship", "armor": 12}},
    "items": {
        "lance": {"name": "Lance", "fits": "ship", "weapon": {"damage": "8D"}},
        "rack": {"name": "Rack", "fits": "ship", "weapon": {"damage": "9D", "uses": 1}},
        "plate": {"name": "Plate", "fits": "ship", "armor": 16},
    },
}
JAM = {"jam": {"label": "Jam", "if": "actor.skill.electronics", "foes_hit": {"thug": 1}}}


def duel(foe=HULK, fitted=(), before=(), **keys):
    steps = [*before, *({"give": item} for item in fitted)]
    return fight(foe, before=steps, sections=SHIP, vehicle="ship", **{"crew": CREW} | keys)


@pytest.mark.parametrize(
    ("keys", "asked"), [({}, ["Kit"]), ({"fitted": ["lance"]}, ["Kit", "Gil"]), ({"actions": JAM}, ["Kit", "Mo"])]
)
def test_whoever_has_nothing_to_do_is_passed_over(keys, asked):
    play, names = duel(**keys), []
    while play.holds("fight.round == 1"):
        names.append(play.prompt.title.removesuffix("'s turn"))
        attack(play, "thug:vehicle.gun", *MISS) if names[-1] == "Gil" else do(play, "fight:ready")
    assert names == asked


def test_the_menu_has_only_what_can_be_done_in_a_ship():
    moves = set(offered(duel())) - {"fight:more", "fight:back"}
    assert moves == {"fight:ready", "move:forward", "move:back", "fight:surrender"}


def test_a_wreck_loses_the_fight_at_once_and_hurts_nobody():
    play = duel(RAIDER | {"aims_at": "occupants"}, first=False, **said("fled"))
    while play.prompt.about != "story":
        if isinstance(play.prompt, Decision):
            play.choose("fight:ready" if play.prompt.about == "turn" else next(iter(play.options)))
        else:
            play.roll(*[1 if play.prompt.about == "avoid" else 6] * play.prompt.count)
    assert (outcome(play), play.holds("vehicle.ship.wrecked and not anyone.hurt")) == ("lost", True)
    assert play.choose("again").text.startswith("Tern is a wreck, and cannot fight.")
    assert outcome(play) == "lost"
    outline = play.adventure.procedure_at(play.adventure.scenes["work"].block.step.sequence[0].place).outline()
    assert outline.certain == outline.forced == ("lost",)


def test_a_grenade_finds_no_hatch():
    play = duel({"name": "Boarder", "damage": "4D", "traits": ["blast", "thrown"]}, first=False)
    assert "Boarder cannot get through the hull of Tern." in play.text


@pytest.mark.parametrize(("keys", "about"), [({}, "story"), ({"who": "kit"}, "damage")])
def test_a_hazard_that_wrecks_it_harms_only_whom_it_names(keys, about):
    vehicles = {"pod": {"sealed": True}}
    play = Play(story(hazard(vehicle="pod", scale="colossal", **keys), vehicles=vehicles))
    assert (play.holds("vehicle.pod.wrecked"), play.prompt.about) == (True, about)


def test_a_careful_crew_with_no_gun_retreats_only_when_the_story_offers_nothing():
    assert duel(**said("fled")).game.advice() == "fight:retreat"
    play = duel(actions=JAM, **said("fled"))
    while play.prompt.about == "turn":
        play.choose(play.game.advice())
    assert outcome(play) == "won"


def test_the_best_fittings_are_mounted_and_nobody_holds_them():
    play = duel(fitted=SHIP["items"], before=[{"restock": True}], crew={"kit": sheet()})
    assert (rows(play)["Tern"][-1], member(play)["items"]) == ("armour 16, 9D gun", [])
    attack(play, "thug:vehicle.gun", *HIT).roll(*[3] * 9)
    assert (rows(play)["Tern"][-1], "takes 2 hits" in play.text) == ("armour 16, 8D gun", True)
    assert do(play, "fight:surrender").holds("kit.depleted")
    assert rows(play.choose("again"))["Tern"][-1] == "armour 16, 9D gun"


def test_a_ships_damage_is_shown_beside_its_pilot():
    play = avoid(duel(RAIDER, first=False), *MISS).roll(*[2] * 8).choose("hull")
    game = do(play, "fight:surrender").game
    assert [game.rules.status(game.crew, who).conditions for who in ("jo", "kit")] == [(), ("(Tern: Dented)",)]


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "code"), [({"fits": "starshp"}, "unknown-name"), ({"armor": 4}, "weak-armor"), ({"rad": 4}, "unknown-key")]
)
def test_a_fitting_that_makes_no_sense_is_reported(keys, code):
    assert codes(story({"give": "plate"}, items={"plate": {"fits": "starship", "armor": 28} | keys})) == [code]


def test_a_first_fight_in_a_ship_finds_room_to_say_how_ships_work():
    play = duel(RAIDER, fitted=["lance"])
    while play.prompt.about != "turn":
        play.choose(play.game.advice()) if isinstance(play.prompt, Decision) else play.roll(*[6] * play.prompt.count)
    assert "ships" in play.prompt.lessons[:MOST_AT_ONCE]
