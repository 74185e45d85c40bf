import json

import pytest

from lantern.machine.adventure import Party
from lantern.rules.star_heist.catalogue import PREGENS
from tests.kit import Play, adventure, codes, load_text
from tests.rules.star_heist.tables import bandit, fight_with, play, roll_of, story

LEGAL = {"name": "Jo", "skills": {"rootin": 2}, "gear": {"Rope": "hull", "Lamp": ["dark"]}, "weapon": "rake"}


def with_sheet(sheet):
    crew = json.dumps({"jo": sheet})
    return f"rules: star_heist\ncrew: {crew}\nscenes: {{a: {{end: z}}}}\nendings: {{z: {{title: Z, text: Z}}}}"


def hasty(game):
    return game.type("").type("").choose("they").type("").type("").type("")


def test_making_a_bandit():
    game = play("new", hello='text: "{actor} has {actor.their} {actor.weapon}."')
    game.type("Ida Quill").type("Inky").choose("she").type("Forged stamps.").type("Blue fingers.").type("letter knife")
    game.choose("tootin", "rootin", "lockpicks")
    assert "2 different pieces of gear" in game.options["lockpicks"].why
    game.choose("something_else").type("Rubber stamp").choose("officials")
    rules = game.adventure.rules
    assert rules.export(game.state.crew.member("bandit_1").kept_sheet) == {
        "goal": "wealth",
        "contact": {"name": "Marlo Vantongeren", "role": "broker"},
        "name": "Ida Quill",
        "call_sign": "Inky",
        "pronouns": "she/her",
        "history": "Forged stamps.",
        "look": "Blue fingers.",
        "skills": {"rootin": 1, "tootin": 1},
        "gear": {"Lockpicks": ["locks"], "Rubber stamp": ["officials"]},
        "weapon": "letter knife",
    }
    assert bandit(game, "bandit_1")["health"] == 10
    assert game.choose("hello").text == "Inky has her letter knife."


def test_two_bandits_made_from_the_defaults_differ_and_so_does_their_gear():
    game = hasty(play("magpie new new")).choose("bootin", "bootin", "lasso", "harmonica")
    hasty(game).choose("bootin", "bootin", "something_else").type("").choose("hull", "something_else").type("")
    assert game.choose("cards").game.person("bandit_1").name == "Dusty"
    assert game.game.person("bandit_2").name == "Penny"
    assert bandit(game, "bandit_2")["gear"] == ["Lucky horseshoe", "Spare lucky horseshoe"]


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"skills": {"rootin": 1}}, "exactly 2 skill points"),
        ({"skills": {"rootin": 3}}, "exactly 2 skill points"),
        ({"skills": {}}, "exactly 2 skill points"),
        ({"skills": {"rootin": 1, "tootin": 1, "bootin": 1}}, "exactly 2 skill points"),
        ({"gear": {"Rope": "hull"}}, "exactly 2 pieces of gear"),
        ({"gear": {"A": "hull", "B": "hull", "C": "hull"}}, "exactly 2 pieces of gear"),
        ({"boons": {"keen": {"name": "Keen", "lasts": "scene"}}}, "lasts for good"),
    ],
)
def test_an_illegal_sheet_names_the_rule(change, rule):
    [diagnostic] = load_text(with_sheet(LEGAL | change)).diagnostics
    assert diagnostic.code == "illegal-sheet"
    assert rule in diagnostic.message


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"skills": {"Rootin'": 1, "BOOTIN’": 1}}, []),
        ({"skills": {"Rootin'": 2, "rootin": 2}}, ["duplicate-key"]),
        ({"skills": {"lootin": 2}}, ["unknown-skill"]),
        ({"skills": {"rootin": "two"}}, ["wrong-type"]),
        ({"armor": 6}, ["unknown-key"]),
        ({"weapon": {"name": "rake", "minor_damage": 4}}, ["conflicting-keys"]),
    ],
)
def test_each_other_mistake_on_a_sheet_is_reported_once(change, expected):
    assert codes(with_sheet(LEGAL | change)) == expected


@pytest.mark.parametrize(
    ("block", "code"),
    [
        (roll_of("recon"), "unknown-skill"),
        (fight_with("guard", "skill: tootin"), "unknown-skill"),
        (roll_of("rootin", "near_miss: {}"), "unknown-key"),
        (roll_of("rootin", "minor: {text: No label.}"), "missing-key"),
        (fight_with("ghost"), "unknown-name"),
        ("gain: shaky", "unknown-name"),
        ("hazard: {damage: 3D}", "wrong-type"),
    ],
)
def test_mistakes_in_a_block(block, code):
    assert code in codes(story(go=block))


def test_a_misspelt_situation_and_an_idle_foe_are_warned_of():
    loaded = load_text(story(go=roll_of("rootin", "situation: [locks, snaeking]"), brawl=fight_with("guard, cook")))
    warned = {found.code: found for found in loaded.diagnostics}
    assert "sneaking" in warned["unused-situation"].help
    assert "boss" in warned["unused-foe"].message


def test_the_situations_to_choose_from_are_listed_alphabetically():
    found = load_text(story(go=roll_of("rootin", "situation: zzz"))).diagnostics
    assert [it.help[:59] for it in found if it.code == "unused-situation"] == [
        "choose from bootin, breaching, cards, crowds, hauling, hull",
        "choose from bootin, rootin, shootin, tootin or zzz",
    ]


@pytest.mark.parametrize("who", PREGENS)
def test_the_pregens_are_legal_and_survive_being_written_out(who):
    rules = adventure(story()).rules
    loaded = load_text(with_sheet(rules.export(PREGENS[who])))
    assert (loaded.diagnostics, loaded.adventure.rules.roster["jo"]) == ((), PREGENS[who])


def test_a_bandit_takes_what_lasts_for_good_to_another_game():
    spoils = "gain: [deadly, hoard], suffer: wanted, health: -4, break_gear: cards, arm: {name: cannon, damage: 5}"
    game = play("deacon", win=spoils).choose("win", "stop")
    rules = game.adventure.rules
    sheet = game.state.crew.member("deacon").kept_sheet
    assert adventure(with_sheet(rules.export(sheet))).rules.roster["jo"] == sheet
    assert bandit(Play(story(), Party(sheets={"deacon": sheet}, credits=0)), "deacon") == {
        "health": 10,
        "gear": ["Fancy duds", "Marked deck"],
        "broken_gear": [],
        "weapon": "cannon",
        "boons": ["deadly"],
        "consequences": ["wanted"],
    }
