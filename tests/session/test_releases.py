"""What a released Lantern stored opens whole, in its place and with its undo. `scripts/freeze_saves.py` froze it.

These tests know only the commands and the protocol, so they hold whatever becomes of the engine.
"""

import json
import re
import shutil
from functools import cache
from random import Random

import pytest

from lantern.bundled import bundled
from lantern.cli import play
from tests.kit import adventure as loaded_adventure
from tests.session.frozen import (
    FAIRS,
    RELEASE,
    STORIES,
    choices_before,
    games_of,
    shown,
    slotted,
    story_text,
    thaw,
    told_up_to,
)
from tests.session.games import choose, lantern, notices, picks, play_json, resume

BUNDLED = ("cold_lantern", "long_thaw", "after_you", "eel_kings_loan", "hyper_rail_one")
MOST_UNDONE = 4


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch):
    """No test here edits an adventure once it has been played."""
    monkeypatch.setattr(play, "load", cache(play.load))


def notices_in(replies):
    return [event["code"] for reply in replies for event in reply["events"] if event["type"] == "notice"]


def fair(rules, folder, edited):
    (folder / "fair.yaml").write_text(story_text(rules, edited), encoding="utf-8")
    return folder / "fair.yaml"


def reopen(story, turns, turn, most_undone, edited):
    earlier = [*choices_before(turns, turn)]
    undos = len(earlier) + 1 if most_undone is None else min(most_undone, len(earlier))
    replies = play_json(story, "--slot", turn["slot"], "--dice", "physical", lines=[{"undo": True}] * undos).replies
    for reply in replies:
        reply["vars"].pop("added", None)
    expected = [turn["shown"], *earlier, earlier[-1] if earlier else turn["shown"]]
    assert [shown(*pair) for pair in zip(replies, expected, strict=False)] == expected[: undos + 1], turn["slot"]
    assert set(notices_in(replies)) - {"undone", "checkpoint", "kept"} == ({"edited"} if edited else set()), turn[
        "slot"
    ]


@pytest.mark.slow
@pytest.mark.parametrize("rules", STORIES)
def test_every_kind_of_prompt_opens_in_its_place_once_its_story_says_that_it_is_in_french(saves, tmp_path, rules):
    thaw("saves", saves.folder)
    story = fair(rules, tmp_path, edited=False)
    story.write_text(f"{story.read_text(encoding='utf-8')}\nlanguage: fr\n", encoding="utf-8")
    for turn in (turn for turns in games_of(rules) for turn in slotted(turns, True)):
        if (was := turn["shown"])["prompt"]["kind"] != "end":
            [reply] = play_json(story, "--slot", turn["slot"], "--dice", "physical").replies
            assert (reply["scene"], reply["prompt"]["kind"]) == (was["scene"], was["prompt"]["kind"]), turn["slot"]
            assert "fell-back" not in notices_in([reply]), turn["slot"]


@pytest.mark.slow
@pytest.mark.parametrize("edited", [False, True], ids=["as it is", "edited"])
@pytest.mark.parametrize("rules", STORIES)
def test_every_kind_of_prompt_opens_in_its_place_and_can_be_undone(saves, tmp_path, rules, edited):
    thaw("saves", saves.folder)
    story = fair(rules, tmp_path, edited)
    for turns in games_of(rules):
        unfinished = [turn for turn in slotted(turns, edited) if turn["shown"]["prompt"]["kind"] != "end"]
        for turn in unfinished:
            reopen(story, turns, turn, None if turn is unfinished[-1] else MOST_UNDONE, edited)


@pytest.mark.parametrize("edited", [False, True], ids=["as it is", "edited"])
@pytest.mark.parametrize("rules", FAIRS)
@pytest.mark.slow
def test_a_finished_game_can_be_loaded_and_undone(saves, tmp_path, rules, edited):
    thaw("saves", saves.folder)
    story = fair(rules, tmp_path, edited)
    finished = [turn for turns in games_of(rules) for turn in turns if "ending" in turn["shown"]["prompt"]]
    for turn in (saved := [turn for turn in finished if "slot" in turn]):
        crew = next(iter(games_of(rules)[0][0]["shown"]["crew"]), "new")
        result = lantern("play", story, "--crew", crew, lines=[f"/load {turn['slot']}".encode(), b"undo"])
        assert re.search("Loaded.*Ending: .*Endings found.*Undone", result.out, re.DOTALL), turn["slot"]
        assert ("has been edited. You are where you were" in result.out) == edited
    assert saved


@pytest.mark.parametrize("rules", FAIRS)
def test_a_transcript_has_all_that_was_told(saves, tmp_path, rules):
    thaw("saves", saves.folder)
    story = fair(rules, tmp_path, edited=True)
    for turns in games_of(rules):
        last = slotted(turns)[-1]
        told = told_up_to(turns, last)
        assert lantern("play", story, "--slot", last["slot"], "--transcript", tmp_path / last["slot"]).status == 0
        assert [line for line in (tmp_path / last["slot"]).read_text("utf-8").split("\n") if line in told] == told


@pytest.mark.parametrize("edited", [False, True], ids=["as it is", "edited"])
@pytest.mark.parametrize("rules", FAIRS)
def test_every_crew_sets_out_whole(saves, tmp_path, rules, edited):
    thaw("saves", saves.folder)
    story = fair(rules, tmp_path, edited)
    files = sorted(saves.folder.glob(f"{rules}_fair/crews/*.json"))
    for file in files:
        kept, reply = json.loads(file.read_bytes()), play_json(story, "--from", file.with_suffix(".yaml")).last
        assert ([*reply["crew"]], reply["credits"]) == ([*kept["names"]], kept["credits"])
        assert kept["vars"].items() <= reply["vars"].items()
    assert files


@pytest.mark.parametrize("edited", [False, True], ids=["as it is", "edited"])
@pytest.mark.parametrize("adventure", BUNDLED)
@pytest.mark.slow
def test_a_bundled_adventure_goes_on_from_its_save(saves, tmp_path, adventure, edited):
    thaw("saves", saves.folder)
    story = adventure
    if edited:
        story = shutil.copytree(bundled("adventures") / adventure, tmp_path / adventure)
        (story / "adventure.yaml").write_bytes((story / "adventure.yaml").read_bytes() + b"\n# An edit.\n")
    (turns,) = games_of(adventure)
    replies = play_json(story, "--slot", "auto", lines=[{"undo": True}] * MOST_UNDONE).replies
    expected = [turns[-1]["shown"], *choices_before(turns, turns[-1])][: MOST_UNDONE + 1]
    assert [kept_of(reply, like, adventure) for reply, like in zip(replies, expected, strict=True)] == [
        revised(like, adventure) for like in expected
    ]
    assert not {"fell-back", "history-lost"} & set(notices_in(replies))


def revised(like, adventure):
    """What the release showed, under today's ids. A revision may change what a menu offers."""
    renamed = played(adventure).renamed

    def now(section, old):
        return renamed.get(section, {}).get(old, old)

    return like | {
        "scene": now("scenes", like["scene"]),
        "items": [now("items", item) for item in like["items"]],
        "prompt": {key: value for key, value in like["prompt"].items() if key != "options"},
        **{key: {now(key, name): value for name, value in like[key].items()} for key in ("vars", "clocks")},
    }


def kept_of(reply, like, adventure):
    """A revision may add variables and clocks, but every one of the release's must be there."""
    wanted = revised(like, adventure)
    return shown(reply, wanted) | {
        key: {name: reply[key].get(name) for name in wanted[key]} for key in ("vars", "clocks")
    }


def played(adventure):
    return loaded_adventure(bundled("adventures") / adventure)


@pytest.mark.slow
@pytest.mark.parametrize("adventure", BUNDLED)
def test_a_long_game_opens_in_its_place_undoes_to_its_start_and_plays_to_an_ending(saves, adventure):
    thaw("late", saves.folder)
    session, random = resume(bundled("adventures") / adventure, saves), Random(1)
    while session.game.ending is None:
        choose(session, session.game.advice() or random.choice([o.id for o in session.prompt.options if o.enabled]))
    shutil.rmtree(saves.folder)
    thaw("late", saves.folder)
    (turns,) = games_of(f"{adventure}_late")
    moments = [turns[-1]["shown"], *choices_before(turns, turns[-1])]
    replies = play_json(adventure, "--slot", "auto", lines=[{"undo": True}] * len(moments)).replies
    replies = [reply for reply in replies if "error" not in reply]
    assert not {"fell-back", "history-lost"} & set(notices_in(replies))
    # Undo passes over a question that the revision no longer asks.
    left = iter(moments)
    for reply in replies:
        assert any(kept_of(reply, like, adventure) == revised(like, adventure) for like in left)
    for reply, like in ((replies[0], moments[0]), (replies[-1], moments[-1])):
        assert kept_of(reply, like, adventure) == revised(like, adventure)


def sitting(name, saves):
    thaw(f"sittings/{name}", saves.folder)
    return RELEASE / "stories/counter.yaml"


def count_in(story, slot, *options):
    return play_json(story, "--slot", slot, lines=picks(*options)).last["vars"]["count"]


@pytest.mark.parametrize(("name", "playing"), [("checkpoint", "auto"), ("checkpoint_saved_twice", "main")])
def test_a_named_moment_survives_and_the_slot_being_played_is_played_on(saves, name, playing):
    story = sitting(name, saves)
    reached = count_in(story, playing)
    assert [count_in(story, playing, "more"), count_in(story, playing)] == [reached + 1, reached + 1]
    assert [count_in(story, "before", "more"), count_in(story, "before")] == [2, 1]


def test_an_iron_game_goes_on_in_its_one_slot(saves):
    story = sitting("iron", saves)
    assert [count_in(story, "hard", "more"), count_in(story, "hard")] == [3, 3]


@pytest.mark.parametrize("loaded", [(), ("auto-1", "auto-1", "auto-2")])
def test_a_crew_that_was_written_over_is_kept_again(saves, loaded):
    story = sitting("two_endings", saves)
    ((_, before),) = saves.folder_of("counter").crews()
    for slot in loaded:
        lantern("play", story, lines=[f"load {slot}".encode()])
    lantern("play", story, "--from", story)
    assert sorted(kept.vars["count"] for _, kept in saves.crews()) == [1, 2]
    assert before in dict(saves.crews()).values()


def test_a_moment_saved_before_the_first_choice_survives(saves):
    story = sitting("checkpoint_at_once", saves)
    assert [count_in(story, "before", "more"), count_in(story, "before")] == [1, 0]


@pytest.mark.parametrize("cut", [1, 10, 200])
def test_a_torn_last_line_costs_nothing(saves, cut):
    story = sitting("checkpoint", saves)
    (history,) = saves.folder.glob("*/history/*")
    history.write_bytes(history.read_bytes()[:-cut])
    replies = play_json(story, "--slot", "auto", lines=[{"undo": True}] * 2).replies
    assert ([reply["vars"]["count"] for reply in replies], notices_in(replies)) == ([2, 1, 0], ["undone"] * 2)


def test_the_cold_lantern_plays_from_its_save_to_an_ending(saves):
    thaw("saves", saves.folder)
    session, random = resume(bundled("adventures") / "cold_lantern", saves), Random(1)
    session.use_dice(False)
    while session.game.ending is None:
        choose(session, session.game.advice() or random.choice([o.id for o in session.prompt.options if o.enabled]))
    assert "history-lost" not in notices(session.transcript())
