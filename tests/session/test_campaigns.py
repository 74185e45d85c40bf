import re

import pytest
from msgspec.structs import replace

from lantern.machine.prompts import Dice, Ended, RefusedError, Roll
from lantern.session.crews import is_same_crew, party_from
from lantern.session.events import Notice
from tests.kit import adventure
from tests.session.games import begin, choose, files, lantern, play_json, prose, resume

FIRST = """
    id: first
    pregens: [edda, echo, ace]
    vars: {favours: {start: 0, max: 9}, secret: false}
    passes_on: [favours]
    scenes:
      hall:
        choices:
          fall: {label: Fall, hazard: {damage: 9D, who: edda}}
          leave: {label: Leave, credits: 500, add: {favours: 7}, set: {secret: true}, end: out}
    endings: {out: {title: Out, text: Done.}}
"""
SEQUEL = """
    id: sequel
    pregens: [edda, bram]
    open_crew: true
    vars: {favours: {start: 0, max: 3}, secret: false}
    inherits: [favours, secret]
    scenes:
      dock: {choices: {leave: {label: Leave, end: out}}}
    endings: {out: {title: Out, text: Done.}}
"""


def settle(session):
    """Plays the rules' own prompts, with every die a 6."""
    while not (session.game.at_story_menu or isinstance(session.prompt, Ended)):
        if isinstance(session.prompt, Roll):
            session.answer(Dice((6,) * session.prompt.count))
        else:
            choose(session, session.game.advice())
    return session


@pytest.fixture
def finished(saves):
    """A finished game in which Edda died."""
    session = begin(FIRST, saves, physical=True)
    while "edda" in session.game.living:
        settle(choose(session, "fall"))
    return settle(choose(session, "leave"))


@pytest.fixture
def kept(saves, finished):
    return saves.crew(finished.crew_name)


def test_a_finished_game_keeps_its_crew(finished, kept):
    assert (list(kept.names), kept.dead) == (["echo", "ace"], {"edda": "Edda"})
    assert (kept.credits, kept.vars, kept.ending) == (finished.game.credits, {"favours": 7}, "Out")
    game = finished.game
    assert party_from(adventure(SEQUEL), kept).sheets == {who: game.crew.member(who).kept_sheet for who in game.living}


def test_a_sequel_inherits_only_what_was_passed_on_and_within_its_range(kept):
    assert settle(begin(SEQUEL, carried=kept)).game.values == {"favours": 3, "secret": False}


def test_each_value_that_does_not_fit_is_said(kept):
    brought = replace(kept, vars={"favours": 7, "secret": 3, "unwanted": 1})
    assert [event.text for event in begin(SEQUEL, carried=brought).events if isinstance(event, Notice)] == [
        'From the crew\'s last game: "favours" cannot be 7 here, so it is 3.',
        'From the crew\'s last game: "secret" cannot be 3 here, so it is false.',
    ]


MOURNING = """
    open_crew: true
    pregens: [edda, bram]
    vars: {heir: {type: character}}
    inherits: [heir]
    scenes:
      dock:
        text: "{heir} {heir.lost} {edda.lost} {bram.lost}"
        choices: {wait: {label: Wait, goto: dock}}
"""


@pytest.mark.parametrize(
    ("heir", "told"), [("edda", "Edda true"), ("sam", "Sam true"), ("echo", "Echo false"), ("ace", "Ace false")]
)
def test_the_dead_of_earlier_games_are_lost(saves, kept, heir, told):
    brought = replace(kept, vars={"heir": heir}, dead=kept.dead | {"sam": "Sam"})
    settle(begin(MOURNING, saves, carried=brought, crew=("ace",)))
    for story in (MOURNING, MOURNING + "    # An edit.\n"):
        assert prose(choose(resume(story, saves), "wait").events) == [f"{told} true false"]


def test_those_who_go_on_keep_the_purse(kept):
    game = settle(begin(SEQUEL, carried=kept, crew=("bram", "ace"))).game
    assert (game.members, game.credits) == (("ace", "bram"), kept.credits)


def test_the_dead_and_the_facts_are_remembered_through_a_sequel(saves, kept):
    session = settle(choose(settle(begin(SEQUEL, saves, carried=kept)), "leave"))
    later = saves.crew("sequel")
    assert (session.crew_name, later.dead, later.vars) == ("sequel/crew-1", kept.dead, kept.vars)


@pytest.mark.parametrize(
    ("crew", "message"),
    [(("edda", "ace"), "Edda did not survive"), (("bob",), "echo, ace and bram"), (("bram",), "at least one of")],
)
def test_who_cannot_come(kept, crew, message):
    with pytest.raises(RefusedError, match=message):
        begin(SEQUEL, carried=kept, crew=crew)


def test_where_they_cannot_go(kept):
    with pytest.raises(RefusedError, match="its own characters only"):
        begin(FIRST, carried=kept)
    with pytest.raises(RefusedError, match="plays by space"):
        begin(SEQUEL, carried=replace(kept, rules="space"))


def test_ending_again_replaces_only_that_games_crew(saves, finished):
    other = settle(choose(begin(FIRST, saves, "other"), "leave"))
    while not finished.game.at_story_menu:
        finished.undo()
    settle(choose(finished, "leave"))
    assert [name for name, _ in saves.crews()] == [finished.crew_name, other.crew_name]
    assert finished.crew_name != other.crew_name


def test_the_sheets_are_also_written_for_an_adventure_to_include(finished):
    story = finished.sheet_file.read_text("utf-8") + "scenes:\n  hall: {choices: {wait: {label: Wait}}}"
    assert [sheet.person.name for sheet in adventure(story).rules.roster.values()] == [
        "Echo",
        "Ace",
    ]


def test_from_takes_an_adventure_a_name_or_a_file(saves, kept, write):
    before = files(saves.folder)
    names = ("first", "first/crew-1", "first/crew-1.", "crew-1", "crew-1.yaml", "crew-1.json")
    for name in (*names, saves.folder / "first/crews/crew-1.json", saves.folder / "first/crews/crew-1.yaml"):
        reply = play_json(write(SEQUEL), "--from", name, "--crew", "ace").last
        assert (list(reply["crew"]), reply["credits"]) == (["ace"], kept.credits)
    assert files(saves.folder) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"favours": 7', '"favours": 9', "been changed"), ('"format": 1', '"format": 2', "newer")],
)
def test_an_edited_or_newer_crew_file_is_refused(saves, kept, write, old, new, message):
    path = saves.folder / "first/crews/crew-1.json"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    result = play_json(write(SEQUEL), "--from", "first/crew-1")
    assert result.status == 1
    assert message in result.err


def test_from_takes_what_the_ending_screen_shows(write):
    shown = lantern("play", write(FIRST), "--plain", "--crew", "echo", lines=[b"2"]).out
    named = re.findall(r"\S*crew-1\S*", shown)
    assert named
    for name in named:
        assert list(play_json(write(SEQUEL), "--from", name).last["crew"]) == ["echo"]


def test_a_short_name_that_fits_two_crews_is_refused(saves, kept):
    choose(begin(SEQUEL, saves), "leave")
    with pytest.raises(RefusedError, match="Choose first/crew-1 or sequel/crew-1"):
        saves.crew("crew-1")


def test_edited_sheets_are_refused_and_not_passed_over(finished, write):
    sheets = finished.sheet_file.read_text("utf-8")
    finished.sheet_file.write_text(sheets.replace("\n", " \n\n").rstrip(), "utf-8-sig", newline="\r\n")
    assert play_json(write(SEQUEL), "--from", finished.sheet_file).status == 0
    finished.sheet_file.write_text(sheets.replace("trained", "expert"), "utf-8")
    result = play_json(write(SEQUEL), "--from", finished.sheet_file)
    assert (result.status, "`include` them" in result.err, "crew-1.json" in result.err) == (1, True, True)


def test_a_crew_is_the_same_whatever_the_order_of_its_fields_and_without_those_that_have_defaults(kept):
    def with_sheets(changed):
        return replace(kept, sheets={who: changed(sheet) for who, sheet in kept.sheets.items()})

    assert is_same_crew(kept, with_sheets(lambda sheet: dict(reversed(sheet.items()))))
    assert is_same_crew(
        with_sheets(lambda sheet: sheet | {"self_mending": False}),
        with_sheets(lambda sheet: {key: sheet[key] for key in sheet if key != "self_mending"}),
    )
    assert not is_same_crew(kept, with_sheets(lambda sheet: sheet | {"name": "Another"}))
