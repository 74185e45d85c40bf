import json
from random import Random

import pytest

from lantern.machine.adventure import Party
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Decision, Dice, Ended, Roll, Typed
from lantern.machine.stepping import setting_out
from tests.kit import Play, adventure, load_text
from tests.rules.wanderer.lives import PASS, Life, story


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


def random_life(source, seed):
    story_, dice = adventure(source), Random(seed)
    game = Game.opening(story_, setting_out(story_, story_.party()))
    while not isinstance(prompt := game.prompt, Ended):
        if isinstance(prompt, Decision):
            enabled = [option.id for option in prompt.options if option.enabled]
            game.answer(Choose("stay" if "stay" in enabled and seed % 2 else dice.choice(enabled)))
        elif isinstance(prompt, Roll):
            game.answer(Dice(tuple(max(dice.randint(1, 6), seed % 5) for _ in range(prompt.count))))
        else:
            game.answer(Typed("No"))
    return game.rules.sheet(game.crew, "stranger")


def test_every_life_exports_a_legal_sheet_that_reads_back_the_same():
    source = story(crew="{}")
    sheets = {f"life_{seed}": random_life(source, seed) for seed in range(200)}
    exported = {who: adventure(source).rules.export(sheet) for who, sheet in sheets.items()}
    assert adventure(story(crew=json.dumps(exported))).rules.roster == sheets
    assert len({sheet.boon for sheet in sheets.values()}) == 6


def test_the_crews_money_is_shared_on_to_the_sheets_at_the_end():
    crew = "{a: {careers: [{career: rogue}], credits: 7}, b: {careers: [{career: rogue}]}}"
    play = Play(story(crew=crew)).choose("stop")
    assert [member.sheet.credits for member in play.state.crew.members] == [4, 3]


def test_a_sheet_carried_to_another_game_keeps_everything_and_skips_the_life():
    veteran = Life().enlist("soldier").serve(promoted=True).choose("leave").roll(3).choose("stop").sheet
    play = Play(story(more="open_crew: true"), Party(sheets={"old": veteran}, purse=0))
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
