import pytest

from lantern.machine.prompts import Decision
from lantern.rules.wanderstar.catalogue import OUTFITS, PREGENS
from tests.kit import Play
from tests.rules.wanderstar.scenes import OPEN, carried, story


def make(play, name, *picks):
    play.type(name).choose(*picks)
    while isinstance(play.prompt, Decision) and play.prompt.about == "creation":
        play.choose(play.game.advice())
    return play


@pytest.mark.parametrize("second_pair", [("none",), ("strength", "education")])
def test_a_new_wanderer_is_on_the_pregens_budget(second_pair):
    made = carried(
        make(Play(OPEN, ["new"]), "Pat Oru", "she", "seeder", "dexterity", "intellect", *second_pair), "wanderer_1"
    )
    assert (made.name, made.short_name, made.pronouns, made.people) == ("Pat Oru", "Pat", "she/her", "Seeder")
    assert len(made.advantages) == len(made.disadvantages) == len(second_pair)
    assert sorted(dict(made.skills).values()) == sorted(dict(PREGENS["ace"].skills).values())
    assert (len(set(made.boons)), len(set(made.banes)), bool(made.weapons)) == (3, 2, True)


def test_a_new_wanderers_money_goes_into_the_purse():
    assert make(Play(OPEN, ["echo", "new"]), "Pat").state.credits == PREGENS["echo"].credits + 2000


def test_newcomers_join_after_the_rest():
    play = Play(OPEN, ["echo", "new", "new"])
    assert make(make(play, "Edda"), "李").game.members == ("echo", "wanderer_1", "wanderer_2")


@pytest.mark.once
def test_the_outfits():
    outfits = {
        name: (kit.armor, kit.rad, [(each.damage, each.uses) for each in kit.weapons]) for name, kit in OUTFITS.items()
    }
    assert outfits == {
        "trooper": (10, 3, [(3, 0), (4, 2)]),
        "scout": (8, 1, [(3, 0), (2, 0)]),
        "mechanic": (6, 5, [(3, 0)]),
        "medic": (6, 1, [(3, 0)]),
    }


def test_a_new_wanderer_must_take_a_first_strength_and_brings_2000_credits():
    play = Play(story({}, open_crew=True), ["new"]).type("Pat").choose("she", "seeder")
    assert "none" not in play.options
    assert "none" not in play.choose("strength").options
    while play.prompt.about == "creation":
        play.choose(play.game.advice())
    assert play.state.crew.member("wanderer_1").sheet.credits == 2000
