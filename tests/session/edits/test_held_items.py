"""Items under a save: after an edit, and in a save from before they had holders."""

import pytest

from lantern.machine.prompts import Dice, Roll, TakeAside
from lantern.rules.wanderstar.items import holders
from lantern.session.edits.restoring import restore
from tests.kit import adventure
from tests.session.frozen import frozen_slot, games_of, slotted, story_text
from tests.session.games import begin, choose, notices, offered, resume

STORY = """
    crew: {ann: {name: Ann}, bob: {name: Bob, items: {knife: {weapon: {damage: 2D, range: engaged}}}}}
    items: {gun: {name: Gun, weapon: {damage: 3D, range: medium, uses: 3}}}
    foes: {post: {name: Post, hits: 9}}
    scenes:
      hall:
        give: [gun]
        choices:
          fight: {label: Fight, fight: {foes: [post], range: short, won: {}, lost: {}}}
          stop: {label: Stop, end: over}
    endings: {over: {title: Over}}
"""
RENAMED = STORY.replace("gun", "rifle") + "    renamed: {items: {gun: rifle}}\n"


def held(session):
    crew = session.game.crew
    return {who: list(crew.kept_sheet(who).items) for who in crew.ids}


def names(session):
    return {item.name: who for who, items in held(session).items() for item in items}


@pytest.fixture
def session(saves):
    """Bob has been handed the gun."""
    session = begin(STORY, saves, physical=True)
    session.answer(TakeAside("hand_over"))
    return choose(session, "gun", "bob")


def miss(session):
    while isinstance(session.prompt, Roll):
        session.answer(Dice((2,) * session.prompt.count))
    return session


def test_handing_over_can_be_undone(session):
    session.undo()
    assert (names(session)["Gun"], offered(session)) == ("ann", ["bob", "ann"])


def test_a_renamed_item_keeps_its_holder_and_its_uses_even_in_mid_shot(saves, session):
    miss(choose(session, "fight"))
    for _ in range(2):
        choose(miss(session), "fight:more", "fight:ready", "attack:post:item.gun")
    resumed = miss(resume(RENAMED, saves))
    assert [(item.id, item.weapon.uses) for item in held(resumed)["bob"]] == [("knife", 0), ("rifle", 1)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("name: Gun", "name: Rifle", {"Knife": "bob", "Rifle": "bob"}),
        (", weapon: {damage: 3D, range: medium, uses: 3}", "", {"Knife": "bob"}),
        ("gun", "rifle", {"Knife": "bob"}),
        ("items: {gun", "items: {knife: {armor: 9, name: Mail}, gun", {"Knife": "bob", "Gun": "bob"}),
    ],
    ids=["changed", "no longer a weapon", "removed", "its id is wanted"],
)
def test_an_edit_changes_what_is_held(saves, session, old, new, expected):
    resumed = resume(STORY.replace(old, new), saves)
    assert (names(resumed), "fell-back" in notices(resumed.events)) == (expected, False)


def test_an_item_that_becomes_armour_finds_a_holder(saves):
    begin(STORY.replace(", weapon: {damage: 3D, range: medium, uses: 3}", ""), saves)
    assert resume(STORY.replace("name: Gun", "name: Gun, armor: 9"), saves).game.crew.member("ann").armor == 9


def test_an_item_can_be_removed_while_it_is_being_handed_over(saves, session):
    session.undo()
    assert offered(resume(STORY.replace("gun", "rifle"), saves)) == ["fight", "stop"]


def test_in_the_releases_saves_each_weapon_has_one_living_holder():
    market, opened = adventure(story_text("wanderstar_market")), 0
    for turn in (turn for turns in games_of("wanderstar_market") for turn in slotted(turns)):
        game = restore(market, frozen_slot(market, turn["slot"]).read().snapshot)
        carried = [item.id for who in game.living for item in game.crew.member(who).items]
        assert (sorted(carried), game.events) == (sorted(game.items) if game.stack else [], [])
        task = getattr(getattr(game.stack[-1], "progress", None), "tasks", [None])[0] if game.stack else None
        if getattr(task, "about", "") == "attack" and task.weapon.id.startswith("item."):
            assert holders(game.crew)[task.weapon.id.removeprefix("item.")][0].id == task.who
            opened += 1
    assert opened


def test_an_item_that_the_game_is_set_up_with_has_a_holder():
    session = begin(STORY.replace("give: [gun]", ""), values={"has.gun": "true"})
    assert names(session)["Gun"] == "ann"
