"""Shall Follow Me: its balance, and the secret that its narrator must keep."""

import json
import re

import pytest

from lantern.analysis.validation import validate
from lantern.analysis.walkthroughs.checking import run_walkthrough
from lantern.bundled import bundled
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.machine.events import Narration, SceneEntered, VariedNarration
from lantern.story.text import plain
from lantern.ui.journal import journal_page
from tests.kit import adventure

PATH = bundled_adventures()["shall_follow_me"]
LISTS = dict(re.findall(r"^(\w+)=(.*)", (bundled("docs") / "shall-follow-me.md").read_text(encoding="utf-8"), re.M))
WORST_ROLL = ["--at=79", "--set=warmth=22", "--set=full_warmth=22", "--set=arm=3", "--set=nerve=5"]


@pytest.mark.slow
def test_it_has_no_warnings_and_its_sections_are_numbered_without_a_gap():
    validation = validate(PATH)
    assert (validation.diagnostics, validation.proof) == ((), "proved")
    assert sorted(map(int, adventure(PATH).scenes)) == list(range(1, 131))


def test_the_walkthroughs_meet_every_card_answer_and_achievement(lantern):
    covered = {kind: met == all_ for met, all_, kind in re.findall(r"(\d+) of (\d+) (\w+)", lantern("test", PATH).out)}
    assert [covered[kind] for kind in ("cards", "answers", "achievements")] == [True] * 3


@pytest.mark.parametrize(
    ("lists", "start", "least", "most"),
    [
        ("", [], 0, 0.02),
        ("knows", [], 0.01, 0.15),
        ("knows heeds", [], 0.5, 0.7),
        ("road knows heeds", [], 0.6, 0.85),
        ("road knows heeds", WORST_ROLL, 0.3, 0.5),
    ],
)
@pytest.mark.slow
def test_it_is_dangerous_but_fair(lantern, lists, start, least, most):
    prefer = [f"--prefer={LISTS[name]}" for name in lists.split()]
    report = json.loads(lantern("simulate", PATH, "--runs=400", "--jobs=1", "--format=json", *prefer, *start).out)
    assert report["stuck"] == []
    assert least <= report["ending_rates"]["rest"]["share"] <= most


def test_she_never_says_her_name_until_the_player_has():
    loaded, before, after = load(PATH), [], []
    for path in sorted(loaded.sources.files[0].parent.glob("walkthroughs/*.yaml")):
        said = before
        for event in run_walkthrough(path, loaded).runner.game.events:
            if isinstance(event, SceneEntered) and event.scene == "56":
                said = after
            elif isinstance(event, Narration):
                said.append(plain(event.prose))
            elif isinstance(event, VariedNarration):
                said += [plain(prose) for variant in event.variants for prose in variant]
    assert [text for text in before if "mercy" in text.casefold()] == []
    assert "Mercy." in after


def test_the_journal_keeps_her_name_as_she_does():
    loaded, named = load(PATH), set()
    for path in loaded.sources.files[0].parent.glob("walkthroughs/*.yaml"):
        game = run_walkthrough(path, loaded).runner.game
        page = str(journal_page(game, set(), []))
        named.add(("56" in game.visited, "mercy" in page.casefold()))
    assert named == {(False, False), (True, True)}


@pytest.mark.parametrize(("truth", "will"), [(0, 14), (8, 6)])
def test_each_truth_weakens_her_in_the_last_fight(lantern, truth, will):
    played = lantern("play", PATH, "--plain", "--new", "--at=4", f"--set=truth={truth}")
    assert f"Your mother has {will} Will left." in played.out
