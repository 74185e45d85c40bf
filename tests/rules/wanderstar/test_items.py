"""Weapons and armour that one Wanderer holds."""

import pytest

from lantern.machine.prompts import RefusedError
from tests.kit import DATA, Play, adventure, codes
from tests.rules.wanderstar.scenes import (
    HIT,
    POST,
    attack,
    check,
    do,
    fight,
    hazard,
    member,
    offered,
    roll_initiative,
    sheet,
    story,
)

RIFLE = {"name": "Rifle", "weapon": {"damage": "4D", "range": "short"}}
VEST = {"name": "Vest", "armor": 9, "rad": 4}
PAIR = {"kit": sheet(), "jo": sheet("Jo")}
GIVE = {"give": ["thing"]}
MENU = {"choices": {"on": {"label": "On"}}}
SHOT = "attack:thug:item.thing"


def holding(item, *steps, crew=PAIR):
    return Play(story(GIVE, *steps, crew=crew, items={"thing": item}))


def armed_fight(item, **keys):
    return fight(POST, crew=PAIR, before=[GIVE], sections={"items": {"thing": item}}, **keys)


def held(play):
    return {who: items for who in play.game.members if (items := member(play, who)["items"])}


def sections(play, who="kit"):
    return dict(play.adventure.rules.view(play.state.crew.kept_sheet(who)).sections)


def test_one_person_fires_the_one_gun():
    play = roll_initiative(Play(DATA / "one_gun.yaml"))
    attack(play, "t:item.gun", *HIT)
    assert play.prompt.title == "Bob's turn"
    assert not [option for option in offered(play) if "item.gun" in option]


@pytest.mark.parametrize(
    ("item", "kit", "jo", "holder"),
    [
        (RIFLE, {}, {"skills": {"ranged_weapons": "expert"}}, "kit"),
        (RIFLE, {"skills": {}}, {}, "jo"),
        (RIFLE, {"skills": {}}, {"skills": {}}, "kit"),
        (VEST, {}, {"armor": 3}, "kit"),
        (VEST, {"armor": 9, "rad": 4}, {}, "jo"),
    ],
)
def test_the_actor_takes_it_unless_only_another_can_use_it(item, kit, jo, holder):
    play = holding(item, crew={"kit": sheet(**kit), "jo": sheet("Jo", **jo)})
    assert held(play) == {holder: ["thing"]}
    assert f"{item['name']}: carried by {holder.title()}." in play.text


def test_weapons_are_spread_among_those_who_can_use_them():
    crew, items = PAIR | {"al": sheet("Al", skills={})}, dict.fromkeys("abc", RIFLE)
    assert held(Play(story({"give": list(items)}, crew=crew, items=items))) == {"kit": ["a", "c"], "jo": ["b"]}


def test_it_stays_with_whoever_found_it_until_the_story_takes_it():
    steps = [{"pick": "jo"}, GIVE, {"pick": "kit"}, GIVE, MENU, {"take": ["thing"]}]
    play = Play(story(*steps, crew=PAIR, items={"thing": RIFLE}))
    assert (held(play), sections(play, "jo")["Items"]) == ({"jo": ["thing"]}, "Rifle (4D, Short)")
    assert held(play.choose("on")) == {}


def test_it_passes_on_when_its_holder_dies():
    play = holding(RIFLE, hazard(scale="heavy", who="kit"))
    assert held(play) == {"jo": ["thing"]}
    assert play.text.endswith("Kit dies.\nRifle: passed from Kit to Jo.")


def test_whoever_leaves_takes_only_what_they_came_with():
    crew = PAIR | {"kit": sheet(items={"own": RIFLE})}
    play = holding(VEST, {"leave": ["kit"]}, MENU, {"join": ["kit"]}, crew=crew)
    assert held(play) == {"jo": ["thing"]}
    assert held(play.choose("on")) == {"kit": ["own"], "jo": ["thing"]}


def test_an_item_that_is_taken_as_its_holder_leaves_is_passed_to_nobody():
    play = holding(VEST, {"take": ["thing"], "leave": ["kit"]}, {"join": ["kit"]})
    assert (held(play), "passed" in play.text) == ({}, False)


@pytest.mark.parametrize(("who", "radiation", "hurt"), [("kit", False, 0), ("jo", False, 1), ("kit", True, 2)])
def test_armour_protects_only_its_holder(who, radiation, hurt):
    play = holding(VEST, hazard(who=who, radiation=radiation)).roll(4, 4)
    if play.prompt.about == "trauma":
        play.choose("physical")
    assert len(member(play, who)["trauma"]) == hurt


def test_rad_comes_from_an_item_and_the_better_armour_counts():
    play = holding(VEST, hazard(radiation=True), crew={"kit": sheet(armor=12, armor_name="Plate")}).roll(1, 2)
    assert (member(play)["trauma"], sections(play)["Armour"]) == ([], "12 (Plate), Rad 4")
    assert sections(holding(VEST))["Armour"] == "9 (Vest), Rad 4"


def test_wear_goes_with_the_armour():
    play = holding(VEST, hazard(corrosive=True)).roll(1, 1)
    assert "Kit's armour corrodes to 8." in play.text
    assert play.aside("hand_over").choose("jo").state.crew.member("jo").armor == 8


def test_an_items_edge_is_its_holders_alone():
    play = holding(RIFLE | {"edge": ["recon"]}, check())
    assert set(play.options) == {"kit", "kit+advantage", "jo"}


def test_handing_over_asks_what_and_to_whom_and_can_be_called_off():
    play = Play(story({"give": ["rifle", "vest"]}, crew=PAIR, items={"rifle": RIFLE, "vest": VEST}))
    before = play.state
    assert list(play.aside("hand_over").options) == ["rifle", "vest"]
    assert play.choose("vest").options["jo"].detail == "armour 9 with it, 6 without; Rad 4 with it, 0 without"
    assert play.choose("kit").state == before
    play.aside("hand_over").choose("rifle", "jo")
    assert (held(play), play.game.actor) == ({"kit": ["vest"], "jo": ["rifle"]}, "kit")
    assert list(play.options) == ["again", "finish"]


def test_handing_over_is_offered_only_where_it_can_matter():
    assert "hand_over" not in adventure(story({}, crew=PAIR, items={"key": {"name": "Key"}})).rules.asides
    with pytest.raises(RefusedError, match="nobody to hand anything to"):
        holding(RIFLE, crew={"kit": sheet()}).aside("hand_over")
    with pytest.raises(RefusedError, match="Nobody holds an item"):
        holding(RIFLE, {"take": ["thing"]}).aside("hand_over")


def test_a_gun_that_changes_hands_in_a_fight_still_fires_once_a_round():
    crew, keys = PAIR | {"al": sheet("Al")}, {"actions": {"talk": {"label": "Talk", **MENU}}}
    play = fight(POST, crew=crew, before=[GIVE], sections={"items": {"thing": RIFLE}}, **keys)
    do(attack(play, "thug:item.thing", *HIT), "talk").aside("hand_over").choose("al", "on")
    assert offered(play)[SHOT].why == "Not ready until round 2."


@pytest.mark.parametrize(("uses", "left"), [(1, None), (3, "Rifle ×2 (4D, Short)")])
def test_only_what_is_left_of_it_is_kept(uses, left):
    play = attack(armed_fight(RIFLE | {"weapon": RIFLE["weapon"] | {"uses": uses}}), "thug:item.thing", *HIT)
    assert (sections(play).get("Items"), bool(held(play))) == (left, bool(left))


def test_items_on_sheets_are_told_apart_from_each_other_and_from_the_storys():
    crew = {who: keys | {"items": {"thing": RIFLE}} for who, keys in PAIR.items()}
    play = holding(VEST, MENU, {"take": ["thing"]}, crew=crew)
    assert held(play) == {"kit": ["thing_2", "thing"], "jo": ["thing_3"]}
    assert held(play.choose("on")) == {"kit": ["thing_2"], "jo": ["thing_3"]}


def test_armour_that_is_no_better_than_skin_is_a_warning():
    assert codes(story(GIVE, items={"thing": {"armor": 2}})) == ["weak-armor"]
