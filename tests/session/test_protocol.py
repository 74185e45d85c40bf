import json

import pytest

import lantern as api
from tests.kit import DATA
from tests.session.games import COUNTER, NIGHT_SHIFT, picks, play_json

STUCK = "pregens: [echo]\nscenes:\n  hall: {choices: {only: {label: Only, once: true}}}"


def standing(reply):
    return {key: value for key, value in reply.items() if key not in ("text", "events", "error")}


def test_the_first_line_is_the_whole_game():
    (reply,) = play_json(NIGHT_SHIFT).replies
    expected = {"protocol": 1, "scene": "airlock", "vars": {"knows_code": False}, "clocks": {"alarm": 0}}
    assert reply.items() >= (expected | {"items": [], "credits": 0}).items()
    assert reply["crew"]["kit"].items() >= {"alive": True, "trauma": [], "marks": [], "xp": 0}.items()
    assert (reply["prompt"]["kind"], reply["prompt"]["about"]) == ("choice", "story")
    assert reply["prompt"]["options"][0] == {
        "id": "lockers",
        "label": "Go through the lockers",
        "enabled": True,
        "leads_to": "Recon",
        "odds": "5/12",
        "roller": "kit",
        "boost": "68% for 1 Momentum",
        "stakes": "If it fails: Alarm clock +1.",
    }
    assert reply["events"][0] == {"type": "scene_entered", "scene": "airlock", "title": "The Airlock"}
    assert "Four suits hang" in reply["text"]
    assert "1. Go through the lockers" in reply["text"]


def test_a_game_with_physical_dice():
    lines = [*picks("lockers", "kit"), {"dice": [5, 4]}, *picks("onward", "code")]
    result = play_json(NIGHT_SHIFT, "--dice", "physical", lines=lines)
    _, attempt, dice, found, _, paid = result.replies
    assert attempt["prompt"]["about"] == "attempt"
    assert {option["id"]: option["odds"] for option in attempt["prompt"]["options"]} == {
        "kit": "5/12",
        "kit+advantage": "49/72",
    }
    assert (dice["prompt"]["kind"], dice["prompt"]["count"]) == ("dice", 2)
    assert (found["items"], found["vars"]) == (["pry_bar"], {"knows_code": True})
    assert {"type": "item_gained", "item": "pry_bar", "name": "Pry bar"} in found["events"]
    assert (paid["credits"], result.status) == (400, 0)


def test_a_disabled_option_says_why():
    reply = play_json(NIGHT_SHIFT, lines=picks("onward", "code")).last
    assert reply["prompt"]["options"][0].items() >= {"enabled": False, "why": "You don't know it."}.items()
    assert reply["error"] == {"code": "disabled-option", "message": "You don't know it."}


BAD_LINES = [
    *(b"", b"  ", b"\r", b"lockers", b"{", b"\xff\xfe", b"\0", b"[" * 60_000, b"x" * 3_000_000, b"9" * 5000),
    *(b'{"choose": "\\ud800"}', b'{"choose": "lockers"} x', b'{"choose": NaN}', b'{"choose": "\x1b[2J"}'),
    *(None, 1, [], {}, "lockers", {"choose": 1}, {"choose": None}, {"choose": ["lockers"]}, {"choose": "nowhere"}),
    *({"choose": "lockers", "undo": True}, {"undo": False}, {"undo": 1}, {"undo": True}, {"go": "lockers"}),
    *({"dice": [1, 1]}, {"text": "Pat"}, {"aside": "nap"}, {"aside": "first_aid"}),
]


def test_a_line_that_cannot_be_used_gets_one_reply_and_changes_nothing():
    result = play_json(NIGHT_SHIFT, lines=[*BAD_LINES, *picks("onward")])
    first, *refusals, last = result.replies
    assert len(refusals) == len(BAD_LINES)
    for reply in refusals:
        assert (standing(reply), reply["events"]) == (standing(first), [])
        assert set(reply["error"]) == {"code", "message"}
    assert (last["scene"], "error" in last, result.status) == ("door", False, 0)


def test_only_the_right_number_of_real_faces_will_do():
    throws = [[], [1], [1, 2, 3], [0, 1], [7, 1], [True, 1], [1.0, 2], ["1", "2"], [[1], {}], "12", None]
    lines = [*picks("lockers", "kit"), *({"dice": faces} for faces in throws)]
    _, _, asked, *refusals = play_json(NIGHT_SHIFT, "--dice", "physical", lines=lines).replies
    assert [(standing(reply), reply["error"]["code"]) for reply in refusals] == [(standing(asked), "bad-dice")] * 11


def test_windows_line_ends_and_a_byte_order_mark_are_fine():
    assert play_json(NIGHT_SHIFT, lines=[b'\xef\xbb\xbf{"choose": "onward"}\r']).last["scene"] == "door"


def test_ids_are_strings(write):
    story = write("pregens: [echo]\nscenes:\n  1: {choices: {2: {label: On, end: 3}}}\nendings: {3: {text: Done.}}")
    first, last = play_json(story, lines=picks("2")).replies
    assert (first["scene"], first["prompt"]["options"][0]["id"]) == ("1", "2")
    assert last["prompt"] == {"kind": "end", "ending": "3"}


def test_undo_and_the_same_choice_give_the_same_reply():
    lines = [*picks("lockers", "kit"), {"undo": True}, *picks("kit")]
    _, deciding, rolled, undone, again = play_json(NIGHT_SHIFT, lines=lines).replies
    assert (standing(undone), again) == (standing(deciding), rolled)


def test_the_end_goes_on_answering():
    result = play_json(NIGHT_SHIFT, lines=[*picks("leave", "leave"), {"undo": True}])
    assert result.replies[2]["error"]["code"] == "game-over"
    assert (result.last["prompt"]["kind"], result.status) == ("choice", 0)


def test_input_that_ends_while_stuck_is_status_1(write):
    stuck = play_json(write(STUCK), lines=picks("only"))
    assert (stuck.status, stuck.last["prompt"], stuck.last["error"]["code"]) == (1, {"kind": "stuck"}, "stuck")
    assert play_json(write(STUCK), lines=[*picks("only"), {"undo": True}]).status == 0


def test_a_character_can_be_made_with_text_prompts(write):
    player = api.play(api.load(write(COUNTER + "    open_crew: true\n")), crew=["new"], seed=1)
    while player.reply["prompt"].get("about") != "story":
        prompt = player.reply["prompt"]
        enabled = [option["id"] for option in prompt.get("options", ()) if option["enabled"]]
        assert "error" not in player.send({"text": "Pat"} if prompt["kind"] == "text" else {"choose": enabled[0]})
    assert len(player.reply["crew"]) == 1


def test_the_python_api_plays_the_same_game_as_the_command(saves):
    player = api.play(api.load(NIGHT_SHIFT), crew=["kit"], seed=5)
    lines = picks("lockers", "kit", "nonsense", "onward")
    replies = [player.reply, *map(player.send, lines)]
    assert replies == play_json(NIGHT_SHIFT, "--seed", 5, lines=lines).replies
    assert not saves.folder.exists()


def test_the_example_in_the_manual_runs(capsys):
    manual = (DATA.parent.parent / "docs/protocol.md").read_text("utf-8")
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert capsys.readouterr().out.startswith("> ")


def test_the_python_api_says_what_is_wrong(write):
    broken = write("scenes:\n  hall: {goto: nowhere}")
    with pytest.raises(ValueError, match="unknown-scene"):
        api.load(broken)
    with pytest.raises(FileNotFoundError, match="absent"):
        api.load("absent")
    with pytest.raises(ValueError, match='no character "bob"'):
        api.play(api.load(NIGHT_SHIFT), crew=["bob"])
    report = json.loads(json.dumps(api.validate(broken)))
    assert (report["proof"], report["diagnostics"][0]["code"]) == ("skipped", "unknown-scene")
    assert api.validate(NIGHT_SHIFT)["proof"] == "proved"
    assert api.validate(NIGHT_SHIFT, prove=False)["proof"] == "skipped"
