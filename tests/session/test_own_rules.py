"""Saving, reloading and undo in a story that uses every key for an author's own rules."""

import json
from pathlib import PurePath
from random import Random

import pytest

from lantern.machine.prompts import Choose, Decision, Dice, Roll, TextPrompt, Typed
from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.storage.memory import MemoryStorage
from tests.kit import DATA, adventure
from tests.session.games import begin, choose, files, lantern, notices, offered, prose, resume
from tests.session.test_formats import validator

FERRY = (DATA / "saves/format_2/none_sample/story.yaml").read_text("utf-8")
TYPED = ("A river", "Zoë", "{name} *a* \\n {}", '"../x": #1', "007", "true", "灯 👩‍🚀", "\u0301a", "<b>[1]")


def any_answer(prompt, random):
    if isinstance(prompt, Roll):
        return Dice(tuple(random.randint(1, prompt.sides) for _ in range(prompt.count)))
    if isinstance(prompt, TextPrompt):
        return Typed(random.choice([*TYPED, "A river"]))
    return Choose(random.choice([option.id for option in prompt.options if option.id != "land"]))


def moment(session):
    return session.state, session.prompt, session.answers()


@pytest.mark.parametrize(("rules", "physical"), [("none", False), ("none", True), ("wanderstar", True)])
@pytest.mark.slow
def test_reloading_and_undoing_at_random_change_nothing(rules, physical):
    text = FERRY.replace("rules: none", f"rules: {rules}")
    versions, random = (adventure(text), adventure(text + "# An edit.\n")), Random(1)
    folder, setup = SaveFolder(MemoryStorage(), PurePath("saves")), Setup(seed=1, physical=physical)
    session = Session.new(versions[0], setup)
    session.keep_in(folder.slot())
    given, stops, places = [], [], set()
    for _ in range(200):
        now = moment(session)
        places.update(frame.place for frame in session.state.stack)
        session = Session.resume(random.choice(versions), folder.slot())
        assert (moment(session), set(notices(session.events)) - {"edited"}) == (now, set())
        if stops and random.random() < 0.2:
            earlier, count = stops.pop()
            session.undo()
            assert moment(session) == earlier
            del given[count:]
            continue
        if isinstance(session.prompt, Decision | TextPrompt):
            stops.append((now, len(given)))
        given.append(any_answer(session.prompt, random))
        session.answer(given[-1])
    straight = Session.new(versions[0], setup)
    for answer in given:
        straight.answer(answer)
    assert (moment(straight), straight.transcript()) == (moment(session), session.transcript())
    assert {"routines.bout/repeat", "clocks.tide", "decks.river.heron:heron", "decks.river.sign:sign"} <= places


def aboard(saves, **setup):
    session = begin(FERRY, saves, **setup)
    session.answer(Typed("Sam"))
    return session


def test_undo_takes_back_what_was_typed(saves):
    aboard(saves)
    session = resume(FERRY, saves)
    assert session.undo()[0].text == "Undone: Sam"
    assert (session.prompt, session.can_undo) == (TextPrompt("Your name?"), False)


@pytest.mark.parametrize("physical", [False, True])
def test_neither_undo_nor_reloading_redeals(saves, physical):
    hands = set()
    for seed in range(4):
        hand = offered(choose(aboard(saves, seed=seed, physical=physical), "look"))
        session = resume(FERRY, saves)
        assert offered(session) == hand
        session.undo()
        assert offered(choose(resume(FERRY, saves), "swap", "look")) == hand
        hands.add(tuple(hand))
    assert len(hands) > 1


def test_a_roll_goes_on_between_its_terms_and_returns_from_its_routine(saves):
    choose(aboard(saves, physical=True), "row", "pull").answer(Dice((19,)))
    validator("save").validate(json.loads((saves.folder / "none_sample/auto.json").read_bytes()))
    resume(FERRY, saves).answer(Dice((2, 5)))
    session = resume(FERRY, saves)
    rolled = session.answer(Dice((1,)))[0]
    assert (rolled.faces, rolled.total, rolled.outcome) == ((19, 2, 5), 24, "success")
    assert resume(FERRY, saves).state == session.state
    assert not any(frame.place.startswith("routines.") for frame in session.state.stack)


DUEL = """
rules: none
vars: {foe: {start: 6, max: 6}}
scenes:
  pit:
    text: A crab.
    repeat:
      text: ["It has {foe} left.", It waits.]
      choices:
        hit: {label: Hit, text: You swing., note: First blood., add: {foe: -2}}
        duel: {label: Duel, roll: {dice: D6, against: D6, success: {end: crew_lost}}}
"""


def test_undo_in_a_repeat_tells_again_how_things_stood():
    session = choose(begin(DUEL), "hit", "hit")
    assert prose(session.undo()) == ["It has 4 left.", "It waits."]


def test_a_game_resumed_between_terms_recalls_the_choice_that_it_is_rolling_for(saves):
    choose(begin(DUEL, saves, physical=True), "hit", "duel").answer(Dice((3,)))
    assert resume(DUEL, saves).events[-1].label == "Duel"


def test_one_who_is_away_is_saved_and_one_yet_to_join_still_can(saves):
    aboard(saves)
    assert choose(resume(FERRY, saves), "swap").game.members == ("ann", "cy")
    assert [member.id for member in resume(FERRY, saves).game.crew.away] == ["bob"]
    assert choose(resume(FERRY, saves), "swap").game.members == ("ann", "bob")


@pytest.mark.parametrize("text", TYPED)
def test_typed_text_is_kept_exactly_and_names_no_file(saves, text):
    begin(FERRY, saves).answer(Typed(text))
    before = resume(FERRY, saves)
    assert (before.game.values["name"], before.game.values["motto"]) == (text, f"{text} rows")
    assert [note.text for note in before.state.journal] == [f"{text} came aboard."]
    assert saves.crew(choose(before, "land").crew_name).vars["name"] == text
    assert not any(text in name for name in files(saves.folder) if "history" not in name)
    assert lantern("list").status == 0
