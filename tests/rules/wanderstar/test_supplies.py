import pytest

from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    PISTOL,
    POST,
    armed,
    attack,
    do,
    fight,
    hazard,
    offered,
    roll_initiative,
    sheet,
    story,
)

DART = {"items": {"dart": {"name": "Dart", "weapon": PISTOL | {"uses": 1}}}}


@pytest.mark.parametrize("weapon", [{"uses": 1}, {"traits": ["dangerous"]}])
def test_restock_replaces_a_weapon_that_is_used_up_or_wrecked(weapon):
    play = attack(fight(POST, armed(**weapon), before=[{"restock": True}]), "thug:gun", 1, 2)
    do(play.roll(1, 1, 1) if "traits" in weapon else play, "fight:surrender")
    assert play.holds("anyone.depleted and not kit.gear.gun")
    assert play.choose("again").text.startswith("Kit restocks: Gun.")
    assert play.holds("kit.gear.gun and not kit.depleted")


def test_restock_mends_armour():
    play = Play(story({"restock": True}, hazard("1D", corrosive=True), crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert play.roll(1).holds("kit.depleted and not jo.depleted")
    assert play.choose("again").text == "Kit's armour is mended."
    assert play.state.crew.member("kit").armor == 6


@pytest.mark.parametrize(("first", "fresh"), [({}, False), ({"restock": True}, True), ({"take": "dart"}, True)])
def test_an_item_is_refilled_by_restock_or_by_being_given_anew(first, fresh):
    play = fight(POST, before=[first, {"give": "dart"}], sections=DART)
    roll_initiative(do(attack(play, "thug:item.dart", 1, 2), "fight:surrender", "again"))
    assert ("attack:thug:item.dart" in offered(play)) == fresh
