"""What the protocol carries for a front end that only draws."""

import pytest

import lantern as api
from lantern.dice import Die, read_shown
from tests.kit import adventure
from tests.session.games import NIGHT_SHIFT, picks, play_json
from tests.ui.web.tabs import texts

FIGHT = """
    pregens: [bram]
    foes: {guard: {hits: 2, damage: 1D}}
    scenes: {a: {fight: {foes: [guard], range: medium, cover: light, won: {end: won}, lost: {end: won}}}}
    endings: {won: {title: Won}}
"""
OWN = """
    rules: none
    vars:
      grit: {start: 3, max: 9, show: bar, out_of: 4}
      bold: {start: 25, max: 100, show: bar, opposite: Careful}
      lost: {start: false, show: bar}
    clocks: {dawn: {size: 4}}
    scenes:
      a:
        text: A *quiet* room.
        choices:
          try:
            label: Try
            tick: {dawn: 1}
            roll: {name: "Room [3]", dice: 2D20kh1 + grit, at_least: 1, success: {end: e}}
    endings: {e: {title: Out}}
"""


def game_of(story, **options):
    return api.play(adventure(story), seed=1, screen=True, **options)


def test_only_a_program_that_asks_gets_the_screen():
    (plain,), (drawn,) = play_json(NIGHT_SHIFT).replies, play_json(NIGHT_SHIFT, "--screen").replies
    assert drawn.pop("screen")["question"]["entries"][0] == {
        "id": "lockers",
        "label": "Go through the lockers",
        "leads_to": "Recon",
        "percentage": "42%",
        "share": 0.417,
        "detail": "68% for 1 Momentum",
        "stakes": "If it fails: Alarm clock +1.",
        "slowly": "Who rolls, and how",
    }
    assert drawn == plain


def test_emphasis_stats_and_clocks_are_data():
    screen = game_of(OWN).reply["screen"]
    spans = [{"text": "A "}, {"text": "quiet", "emphasis": True}, {"text": " room."}]
    assert screen["paragraphs"] == [{"kind": "story", "spans": spans}]
    assert screen["status"]["stats"] == [
        {"name": "Grit", "reading": "3/4", "share": 0.75},
        {"name": "Bold", "reading": "25", "share": 0.25, "opposite": {"name": "Careful", "value": 75}},
    ]
    assert screen["status"]["clocks"][0]["meter"] == {"kind": "clock", "value": 0, "most": 4}
    assert not screen["pips"]


def test_a_roll_has_its_dice_and_its_name_stays_text():
    game = game_of(OWN, physical_dice=True)
    assert "roll 2 dice with 20 sides" in game.send({"choose": "try"})["screen"]["question"]["title"]
    screen = game.send({"dice": [4, 17]})["screen"]
    roll = screen["paragraphs"][0]["roll"]
    assert roll["name"] == "Room [3]"
    assert roll["parts"][0] == [[{"face": 4, "counts": False}, {"face": 17, "counts": True}], " + 3 Grit"]
    assert "Endings found: 1 of 1" in texts(screen["recap"])
    assert game.send({"command": "retry"})["prompt"]["kind"] == "choice"


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("(3)", [(Die(3, False),)]),
        ("(1) (2) + 1", [(Die(1, False), Die(2, False)), " + 1"]),
        ("Armour (3) holds", ["Armour ", "(3)", " holds"]),
    ],
)
def test_a_number_in_brackets_among_words_is_no_die(text, pieces):
    assert read_shown(text) == pieces


def test_the_board_has_range_cover_and_hits_to_draw_and_auto_fights_on():
    game = game_of(FIGHT)
    (foe,) = (row for row in game.reply["screen"]["board"]["rows"] if row["hostile"])
    assert [(meter["kind"], meter["value"], meter["most"]) for meter in foe["meters"][1::2]] == [
        ("range", 3, 4),
        ("health", 2, 2),
    ]
    assert game.reply["screen"]["question"]["advice"] in [option["id"] for option in game.reply["prompt"]["options"]]
    rolls = [paragraph for paragraph in game.send({"command": "auto"})["screen"]["paragraphs"] if "roll" in paragraph]
    assert len(rolls) > 1


@pytest.mark.parametrize(
    ("command", "wanted"),
    [("crew", "Kit"), ("journal", "0 of "), ("help", "Two dice plus the skill"), ("transcript", "Four suits hang")],
)
def test_a_page_changes_nothing(command, wanted):
    first, looked = play_json(NIGHT_SHIFT, lines=[{"command": command}]).replies
    assert wanted in " ".join(texts(looked["page"]["paragraphs"]))
    assert (looked["prompt"], looked["events"]) == (first["prompt"], [])


def test_switching_dice_and_commands_that_cannot_be_used():
    commands = [{"command": it} for it in ("quit", 7, "auto", "dice")]
    _, *refused, switched, _, asked = play_json(NIGHT_SHIFT, lines=[*commands, *picks("lockers", "kit")]).replies
    assert [reply["error"]["code"] for reply in refused] == ["bad-answer", "bad-answer", "wrong-answer"]
    assert (switched["events"][0]["code"], asked["prompt"]["kind"]) == ("dice", "dice")
