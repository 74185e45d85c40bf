"""Gear on a sheet is an edge where it fits."""

import pytest

from lantern.rules.wanderstar.catalogue import GEAR, OUTFITS, PREGENS, edges_among
from lantern.rules.wanderstar.views import sheet_view
from tests import kit
from tests.kit import Play
from tests.rules.wanderstar.scenes import check, member, sheet, story


@pytest.mark.parametrize(
    ("who", "situation", "gear"),
    [
        ("edda", "diagnosis", "Med-scanner"),
        ("edda", "exertion", "Field stims"),
        ("edda", "cold", "Thermal cloak"),
        ("edda", "power", "Power cell"),
        ("echo", "repair", "Mechanical toolkit"),
        ("bram", "repair", "Toolkit"),
        ("ace", "dark", "Hand lamp"),
    ],
)
def test_gear_buys_advantage_for_one_momentum(who, situation, gear):
    play = Play(story(check("sneaking", situation=[situation]), pregens=[who]))
    assert gear in play.options[f"{who}+advantage"].detail
    assert play.choose(f"{who}+advantage").prompt.count == 3
    assert member(play.roll(6, 6, 5), who)["momentum"] == 2


def test_gear_serves_only_whoever_carries_it_and_only_where_it_fits():
    crew = {"kit": sheet(gear=["echolocation rig"]), "jo": sheet("Jo", gear=["Toolkit"])}
    assert set(Play(story(check(situation=["dark"]), crew=crew)).options) == {"kit", "kit+advantage", "jo"}


def test_an_authors_edge_is_named_before_gear():
    step = check(situation=["dark"], edge="true", edge_label="The map")
    assert "The map" in Play(story(step, crew={"kit": sheet(gear=["Hand lamp"])})).options["kit+advantage"].detail


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "codes"),
    [({"pregens": ["edda"]}, []), ({"open_crew": True}, []), ({"pregens": ["bram"]}, ["unused-situation"])],
)
def test_gear_responds_to_a_situation(keys, codes):
    assert kit.codes(story(check(situation=["cold"]), **keys)) == codes


@pytest.mark.once
def test_a_sheet_says_what_each_piece_of_stock_gear_is_for():
    assert dict(sheet_view(PREGENS["ace"]).sections)["Gear"] == (
        "Med-scanner (for diagnosis), Hand lamp (for the dark)"
    )
    stock = {gear for owner in (*PREGENS.values(), *OUTFITS.values()) for gear in owner.gear}
    assert {tag.name for tag in edges_among(stock)} == {tag.name for tag in GEAR.values()} == stock - {"First-aid kit"}
    assert "First-aid kit (for first aid" in dict(sheet_view(PREGENS["edda"]).sections)["Gear"]
