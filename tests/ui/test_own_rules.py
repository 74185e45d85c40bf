"""What the player sees of an author's own variables, dice, questions and achievements."""

import json
import re

import pytest

import lantern
from lantern.machine.prompts import Roll
from lantern.ui.typed_dice import read_dice
from tests.kit import DATA, adventure
from tests.session.games import play_json
from tests.ui.console import ENTER, ESC
from tests.ui.stories import WALK

CAMP = DATA / "camp.yaml"
CURSE, SWING, POUR, SEARCH, SIGN, KNOCK, GO = "1234567"

BARE = """
rules: none
scenes: {door: {text: A door., choices: {go: {label: Go in, end: in}}}}
endings: {in: {title: Inside}}
"""


def told(story, *answers):
    """The text of the last reply. An answer is an option's id, or a list of faces."""
    game = lantern.play(adventure(story), seed=1, physical_dice=True)
    for answer in answers:
        assert "error" not in game.send({"dice" if isinstance(answer, list) else "choose": answer})
    return game.reply["text"]


def doing(block):
    """A story whose choice `act` runs this block."""
    return f"""
rules: none
vars:
  grit: {{start: 5, min: -9, max: 20, show: bar}}
  warm: {{start: 1, min: -3, max: 3, show: bar, opposite: Cold}}
  sword: {{max: 2, name: Wyrmtooth}}
scenes: {{room: {{choices: {{act: {{label: Act, {block}}}, go: {{label: Go, end: out}}}}}}}}
endings: {{out: {{title: Out}}}}
"""


def test_each_kind_of_change_is_told():
    assert told(CAMP, "curse").split("\n\n")[1].splitlines() == [
        "Cursed: yes.",
        "Mood: now On edge.",
        "You: now she/her.",
        "Friend: now Bo.",
        "Health: down 2, to 12/20.",
        "Careful: up 15, to 65 (Bold 35).",
        "Dusk clock: up 1, to 1 of 4.",
        "Received 5 coins. You have 5 coins.",
        "Bo joins you.",
        "Achievement: Marked. Bear the curse.",
    ]


@pytest.mark.parametrize(
    ("block", "dice", "lines"),
    [
        ("steps: [add: {grit: 1}, add: {grit: 2}]", [], ["Grit: up 3, to +8."]),
        ("steps: [add: {grit: 1}, add: {grit: -1}]", [], []),
        (
            "steps: [add: {grit: 1}, {text: Ow., add: {grit: -7}}]",
            [],
            ["Grit: up 1, to +6.", "Ow.", "Grit: down 7, to −1."],
        ),
        ("add: {warm: -3}", [], ["Cold: up 3, to 2 (Warm −2)."]),
        ("roll: {name: Grit, dice: D6 + 6, into: grit}", [[4]], ["Grit:  [4] + 6  =  10."]),
        ("roll: {dice: D20, into: grit}", [[17]], ["Roll:  [17].", "Grit: now +17."]),
        ("roll: {name: Grit, dice: D100, into: grit}", [[64]], ["Grit:  [64].", "Grit: now +20."]),
        ("roll: {dice: 2D6, at_most: grit}", [[2, 3]], ["Roll:  [2] [3]  =  5, needing 5 or less.  Success."]),
        ("roll: {dice: D20, at_least: 9, fumble: 1}", [[1]], ["Roll:  [1], needing 9 or more.  A fumble!"]),
        ("roll: {dice: D8, against: D4, tie: {}}", [[3], [3]], ["Roll:  [3].", "The other side:  [3].  A tie."]),
        ("roll: {dice: D8, against: D4}", [[3], [3]], ["Roll:  [3].", "The other side:  [3].  A tie, so you lose."]),
        ("roll: {dice: D8, against: D4}", [[3], [4]], ["Roll:  [3].", "The other side:  [4].  You lose."]),
        (
            "roll: {dice: D8, against: D4 + 1, opponent: '{grit} rats'}",
            [[4], [2]],
            ["Roll:  [4].", "5 rats:  [2] + 1  =  3.  You win."],
        ),
        ("roll: {dice: sword + D6 - sword + 0}", [[4]], ["Roll:  [4]."]),
        ("table: {dice: D6 + sword + 1, rows: {1+: {}}}", [[4]], ["Chance:  [4] + 1  =  5."]),
        ("set: {grit: 0}", [], ["Grit: now 0."]),
        ("steps: [set: {grit: 2}, add: {grit: 1}]", [], ["Grit: now +3."]),
        ("steps: [set: {grit: 2}, {text: Ow., set: {grit: 1}}]", [], ["Grit: now +2.", "Ow.", "Grit: down 1, to +1."]),
        ("text: '{grit - 6}, {money(-grit)}, 1-2'", [], ["−1, −5 coins, 1-2"]),
        ("roll: {dice: 3D6kl2 - grit}", [[6, 1, 2]], ["Roll:  (6) [1] [2] − 5 Grit  =  −2."]),
        ("table: {dice: 2D6, rows: {6-: {label: Rain}, 7+: {}}}", [[1, 2]], ["Chance:  [1] [2]  =  3.  Rain."]),
    ],
)
def test_a_turn_is_told_once_and_in_order(block, dice, lines):
    text = told(doing(block), "act", *dice)
    assert [line for line in text.splitlines() if line and not re.match(r"> |\d\. ", line)] == lines


@pytest.mark.parametrize(
    ("block", "dice", "prompt"),
    [
        ("roll: {dice: 3D6}", [], "Roll 3 dice with 6 sides."),
        ("table: {dice: D66, rows: {11+: {}}}", [], "Chance: roll 2 dice with 6 sides.  Tens first, then units."),
        (
            "roll: {name: Leap, dice: 2D20kh1 + grit - 1, at_least: 15}",
            [],
            "Leap: roll 2 dice with 20 sides.  The highest counts. The modifier is +4. The total must be 15 or more.",
        ),
        (
            "roll: {dice: 3D6kl2 + sword, at_most: grit}",
            [],
            "Roll 3 dice with 6 sides.  The lowest 2 count. The total must be 5 or less.",
        ),
        ("roll: {dice: 5D10>=8}", [], "Roll 5 dice with 10 sides.  Each 8 or more counts as one."),
        (
            "roll: {dice: D6 + grit, against: D8 - 1, opponent: The rat}",
            [[2]],
            "The rat: roll 1 die with 8 sides.  The modifier is −1. Your own total is 7. So far: [2]",
        ),
    ],
)
def test_a_prompt_for_real_dice_says_what_is_at_stake(block, dice, prompt):
    assert told(doing(block), "act", *dice).splitlines()[-1] == prompt


@pytest.mark.parametrize(
    ("keys", "notes", "tie"),
    [("D6, tie: {}", "42%; tie 17%", "1/6"), ("D6", "42%", None), ("D6 + 6, tie: {}", "0%", None)],
)
def test_a_tie_with_a_block_of_its_own_has_odds(keys, notes, tie):
    reply = lantern.play(adventure(doing(f"roll: {{dice: D6, against: {keys}}}"))).reply
    assert reply["text"].startswith(f"1. Act ({notes})")
    assert reply["prompt"]["options"][0].get("tie") == tie


def test_only_a_plain_number_that_can_be_negative_has_a_sign():
    shown = lantern.play(adventure(doing("text: Hm."))).reply["shown"]
    assert [stat["text"] for stat in shown.values()] == ["+5", "1 (Cold −1)"]


def test_a_story_option_has_the_odds_that_the_screen_shows():
    reply = lantern.play(adventure(CAMP)).reply
    options = {option["id"]: option for option in reply["prompt"]["options"]}
    # The better of two D20 and a D4 must come to 16: it is at most 14, 13, 12 or 11 when they do not.
    assert 1 - sum(most**2 for most in (14, 13, 12, 11)) / 1600 == 97 / 160
    assert (options["swing"]["leads_to"], options["swing"]["odds"]) == ("Axe", "97/160")
    assert [(row["label"], row["odds"]) for row in options["search"]["rows"]] == [
        ("Dust", "3/5"),
        ("Rats!", "39/100"),
        ("A crown", "1/100"),
    ]
    assert options["sign"].keys() == {"id", "label", "enabled"}
    assert "2. Swing (Axe; 61%) If it fails: nothing is lost.\n" in reply["text"]
    assert "4. Search (Loot; Dust 60%, Rats! 39%, A crown 1%)\n" in reply["text"]


def test_a_card_in_a_hand_shows_its_odds():
    text = told("""
rules: none
decks: {day: {cards: {dare: {label: Dare, roll: {dice: D1000, at_least: 2}}, rest: {label: Rest}}}}
scenes: {room: {draw: {deck: day, hand: 2}, end: out}}
endings: {out: {title: Out}}
""")
    assert text == "1. Dare (>99%) If it fails: nothing is lost.\n2. Rest"


def test_the_protocol_gives_what_is_shown_and_nothing_that_is_hidden():
    game = lantern.play(adventure(CAMP), physical_dice=True)
    replies = [game.send(line) for line in ({"choose": "curse"}, {"choose": "knock"}, {"text": "cod"})]
    reply = game.reply
    assert reply["shown"]["health"] == {
        "name": "Health",
        "show": "bar",
        "value": 12,
        "text": "12/20",
        "description": "At 0 you fall.",
        "out_of": 20,
    }
    assert reply["shown"]["bold"]["opposite"] == {"name": "Careful", "value": 65}
    assert reply["events"][0] == {"type": "answered", "label": "The word?", "text": "cod"}
    assert {name: it["earned"] for name, it in reply["achievements"].items()} == {"marked": True, "far": False}
    assert (reply["achieved"], reply["hidden_achievements"], reply["clocks"]) == (["marked"], 1, {"dusk": 1})
    assert not re.search("doom|sly|swordfish", json.dumps(replies), re.IGNORECASE)

    game.send({"choose": "knock"})
    assert game.send({"text": "Sword-fish"})["achievements"]["sly"]["earned"]
    prompt = game.send({"choose": "swing"})["prompt"]
    assert (prompt["count"], prompt["sides"]) == (2, 20)
    assert prompt["detail"] == "The highest counts. The modifier is +12. The total must be 30 or more."
    assert game.send({"dice": [3, 17]})["text"].endswith("The total must be 30 or more. So far: [3] [17]")


@pytest.mark.parametrize(
    ("sides", "typed", "faces"),
    [
        (6, "35", (3, 5)),
        (8, "[8] + 7,1", (8, 7, 1)),
        (6, "0", (0,)),
        (10, "35", (35,)),
        (10, "0 10 3", (10, 10, 3)),
        (20, "12, 0", (12, 0)),
        (100, "00 0 07", (100, 100, 7)),
        (1000, "000 999", (1000, 999)),
        (20, "-3 1.5 ² x 123456", (0, 0, 0, 0, 0)),
    ],
)
def test_typed_faces(sides, typed, faces):
    assert read_dice(Roll(1, "roll", "", sides=sides), typed).faces == faces


def test_a_story_with_nothing_but_choices_offers_nothing_else(plain, written):
    said = plain(["play", written(BARE)], "help", "status", "menu", "back", "1", "2", "1")
    assert "Ending: Inside" in said
    assert "The story so far is in" in said
    assert re.findall(r"crew|sheet|dice|fight|journal|money|\brules|XP", said.split("The story so far")[0], re.I) == []


def test_a_story_with_no_characters_says_so_when_one_is_asked_for(written):
    refused = play_json(written(BARE), "--crew", "new")
    assert (refused.status, refused.err) == (2, "lantern: This story has no characters to choose from.\n")


def test_the_pages_and_the_ending_under_no_rules(plain):
    said = plain(["play", CAMP], CURSE, "status", "sheet", "journal", "help", GO)
    stats = "Health: 12/20\nBold: 35 (Careful 65)\nCursed: Yes\nMood: On edge"
    assert f"Characters: Ada and Bo\n{stats}\nMoney: 5 coins\nDusk: 1 of 4" in said
    assert "Health: 12/20. At 0 you fall." in said
    assert "Ada Finch\nA surveyor with a bad knee." in said
    assert "Still to earn\nFar Afield: Break camp.\n1 hidden achievement" in said
    assert "Go: Bo leaves. Achievement: Far Afield. Ending: Out." in said
    assert not re.search("crew|doom|sly", said, re.IGNORECASE)
    assert "Achievements earned: 2 of 3" in plain(["play", CAMP], "journal")


def test_the_ending_recalls_what_lasts_before_what_only_moved_a_number(plain, written):
    meals = "".join(f"      m{n}: {{label: Meal {n}, once: true, add: {{food: 1}}}}\n" for n in range(4))
    story = f"""
rules: none
vars: {{food: {{max: 9, show: bar}}}}
scenes:
  path:
    choices: {{turn: {{label: Turn aside, goto: inn}}}}
  inn:
    title: The Inn
    note: You found the inn.
    choices:
{meals}      sleep: {{label: Sleep, end: rest}}
endings: {{rest: {{title: Rest}}}}
"""
    recalled = plain(["play", written(story)], *"111111").split("What your choices led to\n")[1].split("\n\n")[0]
    assert recalled.splitlines() == ["Turn aside: You found the inn.", "Meal 3: Food up 1.", "Sleep: Ending: Rest."]


def test_shown_variables_under_a_rule_system(plain, written):
    story = WALK.replace("seen: false", "seen: false, fuel: {start: 3, max: 9, show: bar, description: In cans.}")
    said = plain(["play", written(story)], "status", "crew")
    assert "Kit: Momentum 3\nFuel: 3\n" in said
    assert "Where things stand\nFuel: 3. In cans.\n\nKit" in said


def test_achievements_are_counted_where_endings_are(plain, monkeypatch):
    for module in ("ui.title_menu", "cli.list"):
        monkeypatch.setattr(f"lantern.{module}.bundled_adventures", lambda: {"camp": CAMP})
    assert "The Camp (New game; 1 ending found, 1 achievement)" in plain(["--plain"], "1", GO, "1")
    (listed,) = json.loads(plain(["list", "--format", "json"]))["adventures"]
    assert (listed["endings"], listed["achievements"]) == (["out"], ["far"])


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (["q"], "q"),
        (["undo"], "undo"),
        (["1"], "1"),
        (["/udno", "//undo"], "/undo"),
        (["", "x" * 201, "/help", "/save here", "Al"], "Al"),
        (["\x1b[31m*{health}*"], "[31m*{health}*"),
    ],
)
def test_any_words_can_be_an_answer(plain, typed, kept):
    said = plain(["play", CAMP], SIGN, *typed, "status")
    assert re.findall("> Your name.*|Signature.*", said) == [f'> Your name? "{kept}"', f"Signature: {kept}"]


def test_undo_takes_back_an_answer_and_works_while_one_is_wanted(plain):
    said = plain(["play", CAMP], SIGN, "Alx", "undo", "Al", "status", KNOCK, "/undo", GO)
    assert "Signature: Al\n" in said
    assert "Undone: Knock" in said
    assert "Ending: Out" in said


def test_a_typed_answer_is_text_in_the_transcript(plain, saves):
    plain(["play", CAMP], SIGN, "<b>*Al*", "transcript")
    (transcript,) = saves.glob("camp/**/*.md")
    assert r'**› Your name? "\<b\>\*Al\*"**' in transcript.read_text("utf-8")


def test_the_debugging_page_shows_text_and_hidden_clocks(plain):
    said = plain(["play", CAMP, "--set", "signature=Al B", "--set", "you=he"], "debug")
    assert 'signature = "Al B"\nyou = he\n' in said
    assert "doom = 0 (hidden)" in said


def test_on_the_real_screen(console):
    game = console("play", CAMP, "--dice", "physical").see("Smoke")
    assert game.rows[-3:-1] == [" Health 14/20   Bold 50 ━━━─── 50 Careful   Mood Calm   Money 0 coins", " Dusk □□□□"]
    assert re.fullmatch(r" Ada +c sheet  j journal  u undo  \? help", game.rows[-1])
    assert re.fullmatch(r"   2  Swing +Axe 61%", game.row_with("Swing"))
    assert game.row_with("Dust").strip() == "Dust 60% · Rats! 39% · A crown 1%"

    game.press(SIGN, "q", "u", ESC).see("Undo").press(ESC, "1", ENTER)
    assert '› Your name? "qu1"' in game.text
    assert game.row_with("Signature").startswith(" Signature qu1 ")

    game.send(POUR + "1000 " * 99 + ENTER + "00" + ENTER)
    game.see("You lose.")
    assert game.everything.count("[1000]") == 99
    assert "[100]." in game.everything


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("\x1b[200~Al\r\nq\t1\x03\x1b[2J\r\x1b[201~", "Al q 1[2J"),
        ("\x1b[200~" + "x" * 3000 + "\x1b[201~", "x" * 200),
        ("山田\u3000太郎", "山田 太郎"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
    ids=["lines", "long", "wide space", "joiner"],
)
def test_what_is_pasted_or_typed_in_any_script_is_one_answer(console, saves, sent, kept):
    game = console("play", CAMP).see("Smoke").press(SIGN)
    assert game.output.rfind(b"\x1b[?2004h") > game.output.rfind(b"\x1b[?2004l")
    game.send(sent + ENTER + "q")
    assert game.finish() == 0
    assert json.loads((saves / "camp/auto.json").read_bytes())["snapshot"]["state"]["values"]["signature"] == kept
