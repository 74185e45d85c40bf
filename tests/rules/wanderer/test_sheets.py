import json

import msgspec
import pytest

from lantern.machine.adventure import Party
from lantern.rules.wanderer.sheet_format import write_sheet
from lantern.rules.wanderer.sheets import Service, Sheet
from tests.kit import Play, adventure, load_text
from tests.rules.wanderer.lives import PASS, Life, random_game, story


def faults(sheet):
    return [(found.code, found.message) for found in load_text(story(crew=f"{{pat: {{{sheet}}}}}")).diagnostics]


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ("boon: [early_start, second_career]", "one boon at most"),
        ("boon: title, characteristics: {social_standing: 10}", "11 or 12"),
        ("boon: title, birth_standing: 9, characteristics: {social_standing: 11}", "11 or 12"),
        ("boon: officer", "Social Standing 9 or more"),
        ("boon: officer, birth_standing: 9, careers: [{career: rogue}]", "first four careers"),
        ("boon: officer, birth_standing: 9, careers: [{career: soldier, drafted: true}]", "never drafted"),
        ("boon: officer, birth_standing: 9, careers: [{career: soldier, rank: 3}]", "starts at rank 4"),
        ("boon: officer, birth_standing: 9, careers: [{career: soldier, terms: 3, rank: 5}]", "rank 4 is the limit"),
        ("careers: [{career: barbarian}]", "Early start"),
        ("careers: [{career: soldier}, {career: sailor}]", "Second career boon"),
        ("boon: second_career, careers: [{career: rogue}, {career: rogue}]", "only the draft"),
        ("boon: second_career, careers: [{career: rogue}, {career: sailor}, {career: trader}]", "no third career"),
        ("careers: [{career: soldier, terms: 9, rank: 7}]", "stops at rank 6"),
        ("careers: [{career: soldier, terms: 1, rank: 2, drafted: true}]", "draftee's first"),
    ],
)
def test_an_illegal_sheet_names_the_rule(sheet, rule):
    [(code, message)] = faults(sheet)
    assert code == "illegal-sheet"
    assert rule in message


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("skills: {blaed: 1}", "unknown-skill"),
        ("skills: {blade: 1, Blade: 2}", "duplicate-key"),
        ("careers: [{career: pilot}]", "unknown-name"),
        ("boon: luck", "unknown-name"),
        ("armor: 6", "unknown-key"),
        ("careers: soldier", "wrong-type"),
    ],
)
def test_other_mistakes_on_a_sheet(sheet, code):
    assert [found for found, _ in faults(sheet)] == [code]


@pytest.mark.once
def test_every_life_exports_a_legal_sheet_that_reads_back_the_same():
    source = story(crew="{}")
    sheets = {f"life_{seed}": random_game(source, seed).crew.sheet("stranger") for seed in range(200)}
    exported = {who: adventure(source).rules.export(sheet) for who, sheet in sheets.items()}
    assert adventure(story(crew=json.dumps(exported))).rules.roster == sheets
    assert len({sheet.boon for sheet in sheets.values()}) == 6


def test_the_crews_money_is_shared_on_to_the_sheets_at_the_end():
    crew = "{a: {careers: [{career: rogue}], credits: 7}, b: {careers: [{career: rogue}]}}"
    play = Play(story(crew=crew)).choose("stop")
    assert [member.sheet.credits for member in play.state.crew.members] == [4, 3]


def test_a_sheet_carried_to_another_game_keeps_everything_and_skips_the_life():
    veteran = Life().enlist("soldier").serve(promoted=True).choose("leave").roll(3).choose("stop").sheet
    play = Play(story(more="open_crew: true"), Party(sheets={"old": veteran}, credits=0))
    assert play.state.scene == "after"
    assert play.holds("actor.rank == 2 and actor.gear.sword and actor.age == 22")
    view = play.adventure.rules.view(veteran)
    assert view.tagline == "Corporal, aged 22"
    assert dict(view.sections)["Careers"] == "Soldier, 1 full term, Corporal (rank 2)"


def test_players_can_make_several_characters_of_their_own():
    play = Play(story(more="open_crew: true"), ["new", "new"])
    for name in ("Ada", "Bo"):
        play.type(name).choose("they")
        for _ in range(6):
            play.roll(3, 4)
        play.choose("none", "rogue").roll(*PASS).roll(1, 1).roll(6)
    assert [member.sheet.name for member in play.state.crew.members] == ["Ada", "Bo"]
    assert play.state.scene == "after"


@pytest.mark.parametrize("service", [{"career": "pilot"}, {"career": "rogue", "rank": 7}])
def test_a_saved_sheet_cannot_hold_a_career_or_rank_that_does_not_exist(service):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"careers": [service]}, Sheet)


def test_a_new_field_of_a_sheet_or_a_career_is_not_written_by_accident():
    posted = msgspec.defstruct("Posted", [("garrison", str, "Dunmere")], bases=(Service,), frozen=True)
    scarred = msgspec.defstruct("Scarred", [("scars", int, 2)], bases=(Sheet,), frozen=True, kw_only=True)
    career = {"career": "rogue", "terms": 2, "rank": 3, "drafted": True, "calamity": "maimed"}
    assert write_sheet(scarred(name="Pat", careers=(posted(**career),))) == {"name": "Pat", "careers": [career]}
