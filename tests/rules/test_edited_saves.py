"""A game is saved in the middle of a procedure, the author edits the adventure, and the game is resumed."""

import pytest

from lantern.machine.prompts import Choose, Dice, RefusedError, Roll, TakeAside, Typed
from lantern.session.saves.root import Saves
from tests.session.games import begin, notices, offered, resume

pytestmark = pytest.mark.once

ENDS = "success: {}, failure: {}"


def story(header, step):
    return f"""{header}
scenes:
  hall:
    choices:
      go: {{label: Go, {step}}}
      stop: {{label: Stop, end: over}}
endings: {{over: {{title: Over, text: Over.}}}}
"""


def saved(text, answers, **setup):
    """Each answer is an option, a tuple of faces, or an answer in full."""
    session = begin(text, Saves.at(), physical=True, **setup)
    for answer in answers:
        session.answer(Choose(answer) if isinstance(answer, str) else Dice(answer) if type(answer) is tuple else answer)
    return session


def assert_only_the_edit_falls_back(text, session, old, new):
    """The save outlives a harmless edit, so it is this one that it does not fit."""
    kept = resume(text.replace("label: Stop", "label: Halt"), Saves.at())
    assert (notices(kept.events), kept.prompt) == (["edited"], session.prompt)
    assert old in text
    resumed = resume(text.replace(old, new), Saves.at())
    assert notices(resumed.events) == ["kept", "fell-back"]
    assert offered(resumed) == ["go", "stop"]


WANDERSTAR = """
pregens: [edda, echo, ace, bram]
vehicles: {car: {profile: groundcar}, van: {profile: groundcar}}
foes: {ogre: {name: Ogre, damage: 1D, hits: 9}}
"""
FIGHT = "fight: {foes: [ogre], range: close, won: {}, lost: {}}"
DRIVE = FIGHT.replace("range:", "vehicle: car, range:")
STAR_HEIST = "rules: star_heist\npregens: [magpie, deacon, biscuit]"
SPACE = "rules: space\npregens: [tam, bunty, rafe]"
WANDERER = """
rules: wanderer
crew: {pat: {name: Pat}, jo: {name: Jo}, sal: {name: Sal}}
"""


@pytest.mark.parametrize(
    ("header", "step", "crew", "answers", "old", "new"),
    [
        (WANDERSTAR, f"test: {{skill: recon, {ENDS}}}", "echo ace", [], "recon,", "recon, who: bram,"),
        (
            WANDERSTAR,
            f"test: {{skill: recon, opposed: {{name: Cat, bonus: 1}}, {ENDS}}}",
            "echo ace",
            ["ace", (3, 3)],
            "opposed: {name: Cat, bonus: 1}, ",
            "",
        ),
        (WANDERSTAR, FIGHT, "echo ace", [], "ogre", "troll"),
        (WANDERSTAR, FIGHT, "echo ace", [], "range:", "vehicle: car, range:"),
        (WANDERSTAR, DRIVE, "echo ace", [], "vehicle: car", "vehicle: van"),
        (WANDERSTAR, DRIVE, "echo ace", [], "vehicle: car, ", ""),
        (STAR_HEIST, f"test: {{skill: rootin, {ENDS}}}", "magpie deacon", [], "rootin,", "rootin, who: biscuit,"),
        (SPACE, f"test: {{stat: stem, {ENDS}}}", "tam bunty", [], "stem,", "stem, who: rafe,"),
        (SPACE, f"test: {{stat: stem, difficulty: easy, {ENDS}}}", "bunty rafe", [], "easy", "hard"),
        (WANDERER, f"test: {{skill: blade, {ENDS}}}", "pat jo", [], "blade,", "blade, who: sal,"),
        (WANDERER, f"test: {{skill: blade, {ENDS}}}", "pat jo", [], "blade", "magic"),
        (WANDERER, f"test: {{skill: blade, {ENDS}}}", "pat jo", ["pat"], "blade,", "blade, who: jo,"),
    ],
    ids=[
        "wanderstar: nobody is left to try",
        "wanderstar: nobody is left to oppose the roll",
        "wanderstar: the foe is gone",
        "wanderstar: a fight on foot gains a vehicle",
        "wanderstar: the vehicle is another",
        "wanderstar: the vehicle is gone",
        "star_heist: nobody is left to try",
        "space: nobody is left to try",
        "space: the test is beyond everyone",
        "wanderer: nobody is left to try",
        "wanderer: nobody has the Magic that it now takes",
        "wanderer: whoever holds the dice may no longer try",
    ],
)
def test_a_step_that_cannot_go_on_falls_back_to_the_last_choice(header, step, crew, answers, old, new):
    text = story(header, step)
    assert_only_the_edit_falls_back(text, saved(text, ["go", *answers], crew=tuple(crew.split())), old, new)


@pytest.mark.parametrize(
    ("header", "keys", "crew", "answer"),
    [
        (WANDERSTAR, "skill: recon", ("echo", "ace"), "ace"),
        (STAR_HEIST, "skill: rootin", ("magpie", "deacon"), "deacon"),
        (SPACE, "stat: stem", ("tam", "bunty"), "tam:stem"),
    ],
    ids=["wanderstar", "star_heist", "space"],
)
def test_dice_in_hand_are_still_thrown_though_the_test_is_now_for_someone_absent(header, keys, crew, answer):
    text = story(header, f"test: {{{keys}, {ENDS}}}")
    prompt = saved(text, ["go", answer], crew=crew).prompt
    absent = header.partition("]")[0].split()[-1]
    resumed = resume(text.replace(keys, f"{keys}, who: {absent}"), Saves.at())
    assert (notices(resumed.events), resumed.prompt) == (["edited"], prompt)
    assert resumed.answer(Dice((6,) * prompt.count))
    assert offered(resumed) == ["go", "stop"]


def test_first_aid_falls_back_when_the_only_kit_is_gone():
    header = """
items: {first_aid_kit: {name: Kit}}
crew:
  kit: {name: Kit, armor: 6, skills: {survival: trained}}
  jo: {name: Jo, armor: 6, skills: {survival: trained}}
"""
    hurts = "[{hazard: {damage: 2D, who: kit}}, {hazard: {damage: 2D, who: jo}}]"
    text = story(header, f"give: [first_aid_kit], steps: {hurts}")
    session = saved(text, ["go", (3, 3), "physical", (3, 3), "physical", TakeAside("first_aid")])
    assert session.prompt.about == "first_aid"
    assert_only_the_edit_falls_back(text, session, "first_aid_kit", "sewing_kit")


@pytest.mark.parametrize("throw", [[], [(1, 1)]], ids=["at the throw", "at the loss"])
def test_a_life_falls_back_when_ageing_now_starts_later(throw):
    text = story("rules: wanderer\ncrew: {pat: {name: Pat}}\ntables: {ageing: {22: {target: 7}}}", "life: {}")
    session = saved(text, ["go"])
    while session.prompt.about != "ageing":
        prompt = session.prompt
        session.answer(Dice((5,) * prompt.count) if isinstance(prompt, Roll) else Choose(session.game.advice()))
    for faces in throw:
        session.answer(Dice(faces))
    assert_only_the_edit_falls_back(text, session, "22:", "50:")


def test_a_half_made_spacer_whose_quirk_is_gone_is_refused_for_there_is_no_earlier_choice():
    ada = "{name: Ada, stats: {stem: 3, presence: 2, athletics: 2, culture: 2}, specializations: law, quirks: [QUIRK]}"
    ada = ada.replace("QUIRK", "{name: Hums}")
    text = story(f"rules: space\nopen_crew: true\ncrew: {{ada: {ada}}}", "text: Gone.")
    session = saved(text, [Typed("Pat"), "she", "stem", "extra", "law", "done", "hums"], crew=("new",))
    assert resume(text.replace("Gone.", "Off."), Saves.at()).prompt == session.prompt
    with pytest.raises(RefusedError, match="no part of this game fits"):
        resume(text.replace("Hums", "Sings"), Saves.at())
