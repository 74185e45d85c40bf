import pytest
import yaml

from lantern.machine.prompts import RefusedError
from tests.kit import Play, codes, load_text
from tests.rules.space.stories import ADA, contest, fighting, roll_for, story, trying


def refusal(play, aside):
    with pytest.raises(RefusedError) as refused:
        play.aside(aside)
    return refused.value.message


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("presence: 2", "presence: 3", "one stat at 3, three at 2 and one at 1"),
        (", culture: 2", "", "has 3, 2, 2, 1 and 1"),
        ("[law, trade]", "[law, trade, art, soup]", "1 to 3 specializations"),
        ("[law, trade]", "[]", "1 to 3 specializations"),
        ("empathy_read", "[empathy_read, precognition, old_school_tie]", "1 to 2 quirks"),
        ("empathy_read", "[]", "1 to 2 quirks"),
        ("empathy_read", "[{name: Precognition}]", "cannot be changed"),
    ],
)
def test_an_illegal_sheet_names_the_rule(old, new, rule):
    (fault,) = load_text(story("text: x", ada=ADA.replace(old, new))).diagnostics
    assert fault.code == "illegal-sheet"
    assert rule in fault.message


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("stem: 3", "stim: 3", "unknown-name"),
        ("stem: 3", "stem: lots", "wrong-type"),
        ("stem: 3", "stem: 3, STEM: 1", "duplicate-key"),
        ("empathy_read", "[{name: Big, dice: 1}]", "unknown-key"),
        ("empathy_read", "[{name: Big, stat: stem}]", "missing-key"),
        ("stat: stem", "stat: stem, skill: recon", "unknown-key"),
        ("stat: stem", "stat: stem, difficulty: 4", "unknown-name"),
        ("stat: stem", "stat: stem, difficulty: 1, opposed: {}", "conflicting-keys"),
        ("stat: stem", "stat: stem, situation: lore", "unused-situation"),
        ("stat: stem", "stat: stem, edge_label: luck", "missing-key"),
        ("stat: stem", "stat: {}", "missing-key"),
    ],
)
def test_a_mistake_gets_one_diagnostic(old, new, code):
    assert codes(story(roll_for("stat: stem")).replace(old, new)) == [code]


def test_the_situations_to_choose_from_are_listed_alphabetically():
    (warning,) = load_text(story(roll_for("stat: stem, situation: zzz"))).diagnostics
    assert warning.help.startswith("choose from argument, biology, bladework, computers, cookery, duelling, engines")


def test_making_a_character_allows_only_legal_sheets():
    play = trying("stat: stem", ["new"]).type("Pat").choose("other").type("xe/xem").choose("extra")
    assert play.options["extra"].why == "One stat is 3, and a different one is 1."
    assert "at least one specialization" in play.choose("stem").options["done"].why
    assert "at least one quirk" in play.choose("law", "trade", "engines").options["done"].why
    play.choose("precognition", "done")
    rules = play.adventure.rules
    assert rules.export(play.state.crew.member("spacer_1").kept_sheet) == {
        "goal": "wealth",
        "contact": {"name": "Jory Tamsin", "role": "smuggler"},
        "name": "Pat",
        "pronouns": "xe/xem",
        "stats": {"stem": 1, "presence": 2, "athletics": 2, "culture": 2, "extra": 3},
        "specializations": ["law", "trade", "engines"],
        "quirks": ["precognition"],
    }


def test_an_authors_quirk_swaps_a_stat_and_travels_with_the_sheet():
    ada = ADA.replace("empathy_read", "[{name: Cook's Nose, stat: stem, situation: soup}]")
    play = Play(story(roll_for("stat: extra, situation: soup"), ada=ada), ["ada"]).choose("go")
    assert play.options["ada:stem"].detail == "STEM 3 by Cook's Nose"
    assert play.holds("ada.quirk.cooks_nose")
    rules = play.adventure.rules
    written = yaml.safe_dump(rules.export(rules.roster["ada"]), default_flow_style=True, width=999).strip()
    assert Play(story("text: x", ada=written)).adventure.rules.roster["ada"] == rules.roster["ada"]


@pytest.mark.parametrize(
    ("who", "stat", "situation"), [("rafe", "athletics", "bladework"), ("ozzie", "extra", "foresight")]
)
def test_a_quirk_swaps_the_stat_in_its_situation_and_adds_no_dice(who, stat, situation):
    assert trying(f"stat: presence, situation: {situation}", [who]).choose("go", f"{who}:{stat}").prompt.count == 3
    assert trying("stat: presence", [who]).choose("go").prompt.label == "Presence 2"


def test_precognition_answers_once_in_a_scene():
    play = Play(story("foresee: anyone.hurt"), ["tam", "ozzie"])
    assert play.choose("go").text.endswith("Ozzie looks ahead.  No.")
    assert not play.holds("seer.here")
    assert play.choose("go").text == ""
    assert play.choose("hurt", "on", "go").text.endswith("Yes.")


def test_empathy_read_always_tells_a_lie_from_the_truth_with_no_roll():
    play = Play(story("lie: anyone.hurt"), ["bunty"])
    assert play.choose("go").text.endswith("honestly meant.")
    assert play.choose("hurt", "go").text.endswith("a lie.")
    assert Play(story("lie: true"), ["tam"]).choose("go").text == ""


def test_a_quirk_needs_only_one_of_its_situations_and_is_a_fact_beside_another():
    ada = ADA.replace("empathy_read", "[empathy_read, {name: Cook, stat: stem, situation: [cookery, law]}]")
    play = Play(story(roll_for("stat: extra, situation: cookery"), ada=ada), ["ada"])
    assert play.holds("ada.quirk.cook and ada.quirk.empathy_read")
    assert "ada:stem" in play.choose("go").options


def test_a_studied_die_is_spent_in_a_fight():
    play = fighting("stat: athletics, situation: duelling").aside("study_up").choose("duelling")
    assert play.choose("go").options["attack:rex:athletics"].spends
    assert play.choose("attack:rex:athletics").prompt.count == 3
    assert contest(play, won=False).prompt.count == 2


def test_each_character_has_their_own_study_up_and_is_advised_to_build_on_what_they_know():
    play = trying("stat: stem, situation: [biology, law]", ["tam", "ada"]).aside("study_up").choose("tam", "biology")
    assert play.aside("study_up").game.advice() == "law"


@pytest.mark.parametrize("way_out", ["fight:surrender", "run"])
def test_healing_waits_for_a_wound_and_for_the_fight_to_be_over(way_out):
    play = fighting("stat: stem, actions: {run: {label: Run, goto: here}, talk: {label: T, choices: {x: {label: X}}}}")
    assert refusal(play, "heal") == "Nobody has a wound."
    assert "takes a turn" in refusal(play.choose("hurt", "go", "talk"), "heal")
    assert contest(play.choose("x"), won=True).choose(way_out).aside("heal").prompt.about == "heal"


@pytest.mark.parametrize(("recover", "wounds"), [("true", 0), ("false", 2)])
def test_recover(recover, wounds):
    assert Play(story(f"recover: {recover}"), ["ada"]).choose("hurt", "hurt", "go").holds(f"ada.wounds == {wounds}")


@pytest.mark.once
def test_three_specializations_are_legal_and_a_foe_in_no_fight_is_reported():
    found = codes(story("text: Hi", "{rex: {name: Rex}}", ADA.replace("law, trade", "law, trade, biology")))
    assert "unused-foe" in found and "illegal-sheet" not in found
