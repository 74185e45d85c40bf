"""What the story can give and take, whose life is lived, and what the prover and a careful player are told."""

import pytest

from lantern.machine.inspecting import previews
from lantern.rules.wanderer.gains import is_setback
from tests.kit import Play, adventure
from tests.rules.wanderer.lives import FAIL, Life, story

VETERAN = "{name: Pat, careers: [{career: soldier, terms: 1}], skills: {blade: 2, bow: 0}, gear: [sword]}"


def scene(*steps, crew=f"{{pat: {VETERAN}}}"):
    return f"""rules: wanderer
crew: {crew}
scenes:
  a: {{steps: [{", ".join(steps)}], goto: b}}
  b: {{choices: {{stop: {{label: Stop, end: over}}}}}}
endings: {{over: {{title: Over, text: Over.}}}}
"""


@pytest.mark.parametrize(
    ("gain", "fact"),
    [
        ("{blade: 1}", "pat.level.blade == 3"),
        ("{blade: -1}", "pat.level.blade == 1"),
        ("{bow: -1}", "pat.skill.bow"),
        ("{lore: -1}", "not pat.skill.lore"),
        ("{lore: -1}", "pat.level.lore == 0"),
        ("{sword: 1}", "pat.level.blade == 3"),
        ("{sword: 0}", "pat.level.blade == 2"),
        ("{sword: 0}", "pat.gear.sword"),
        ("{sword: -1}", "not pat.gear.sword"),
        ("{sword: -1}", "pat.level.blade == 2"),
    ],
)
def test_what_a_gain_does(gain, fact):
    assert Play(scene(f"{{gain: {gain}}}")).holds(fact)


def test_a_gain_that_changes_nothing_is_not_told():
    assert Play(scene("{gain: {sword: -1}}", "{gain: {sword: -1, bow: 0}}")).text.count("\n") == 0


@pytest.mark.once
def test_only_a_gain_that_is_all_loss_is_a_setback():
    gains = [(("blade", -1),), (("blade", -1), ("bow", 1)), (("blade", 0),)]
    assert [is_setback(gain) for gain in gains] == [True, False, False]


def test_someone_with_no_career_has_no_history():
    play = Play(scene('{text: "[{pat.rank_name}]"}', crew="{pat: {name: Pat}}"))
    assert play.narration == "[]"
    assert play.holds("pat.rank == 0 and pat.career == 'none' and pat.calamity == 'none' and not pat.drafted")


def test_facts_are_of_the_last_career_and_the_last_calamity():
    careers = "[{career: soldier, terms: 1, rank: 2, calamity: disgraced}, {career: rogue, terms: 1, drafted: true}]"
    play = Play(scene("{}", crew=f"{{pat: {{name: Pat, boon: second_career, careers: {careers}}}}}"))
    assert play.holds("pat.career == 'rogue' and pat.rank == 1 and pat.drafted and pat.calamity == 'disgraced'")


@pytest.mark.parametrize(("actor", "lives"), [("pat", "Jo"), ("sam", "Sam")])
def test_the_life_is_the_actors_unless_they_have_had_one(actor, lives):
    crew = f"{{pat: {VETERAN}, jo: {{name: Jo}}, sam: {{name: Sam}}}}"
    assert Play(scene(f"{{pick: {actor}}}", "{life: {}}", crew=crew)).prompt.roller == lives


def test_the_actor_after_a_life_is_whoever_lived_it():
    source = story("{events: {meet: {at: mustering_out, pick: jo}}}", crew=f"{{pat: {{name: Pat}}, jo: {VETERAN}}}")
    assert Life(source).enlist("soldier").fail().holds("actor == 'pat'")


def test_age_takes_what_is_left_when_one_characteristic_is_spent():
    source = story("{events: {frail: {at: youth, gain: {dexterity: -9}}}}")
    life = Life(source).enlist("soldier").serve_terms(2).stay().roll(6, 6).roll(*FAIL).choose("pastimes").roll(1)
    assert life.roll(*FAIL).about == "ageing"
    assert [option.id for option in life.prompt.options if option.enabled] == ["strength", "endurance"]


def test_a_promotions_second_die_is_for_that_term_only():
    life = Life().enlist("soldier").serve(promoted=True).stay().roll(6, 6).roll(*FAIL)
    assert life.choose("pastimes").prompt.count == 1


def test_a_careful_player_picks_the_career_that_suits_and_studies_magic_once_it_is_open():
    life = Life(strength=3, dexterity=3, endurance=3, intelligence=12, education=12).choose("magical_aptitude")
    assert life.game.advice() == "scholar"
    assert life.choose("scholar").roll(6, 6).roll(6, 6).roll(*FAIL).game.advice() == "career"
    life.choose("career").roll(1).roll(1).stay().roll(6, 6).roll(*FAIL)
    assert life.game.advice() == "magical_education"


@pytest.mark.once
@pytest.mark.parametrize(("condition", "can_fail"), [("", False), (", if: pat.drafted", True)])
def test_a_modifier_with_a_condition_is_not_counted_on(condition, can_fail):
    modifiers = f"{{Luck: {{add: 4{condition}}}, Help: {{add: 4{condition}}}}}"
    step = f"{{test: {{skill: blade, modifiers: {modifiers}, success: {{}}, failure: {{}}}}}}"
    assert ("failure" in adventure(scene(step)).procedure_at("scenes.a/steps.0").outline().possible) == can_fail


@pytest.mark.once
def test_a_life_moves_the_actor_and_kills_only_under_iron_man():
    plain, iron = (adventure(story(life)).procedure_at("scenes.years").outline() for life in ("{}", "{iron_man: true}"))
    assert (plain.moves_actor, plain.lethal, iron.lethal) == (True, False, True)


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "certain"),
    [
        ("modifiers: {Dark: {add: -2}}", True),
        ("modifiers: {Dark: {add: -3}}", False),
        ("modifiers: {Luck: {add: 4}, Help: {add: 4}}, who: pat", True),
    ],
)
def test_success_is_certain_while_the_unskilled_can_throw_it_and_absence_can_always_fail(keys, certain):
    step = f"{{test: {{skill: blade, {keys}, success: {{}}, failure: {{}}}}}}"
    outline = adventure(scene(step)).procedure_at("scenes.a/steps.0").outline()
    assert ("success" in outline.certain, "failure" in outline.possible) == (certain, True)
    assert outline.sets_actor and not outline.moves_actor


def test_a_throw_that_nobody_can_try_has_no_chance():
    play = Play(scene("{choices: {go: {label: Go, test: {skill: magic, success: {}, failure: {}}}}}"))
    assert previews(play.game).get("go").odds == 0


def test_a_second_career_in_a_new_trade_is_no_return():
    life = Life().enlist("soldier", "second_career").serve_terms(2, promoted=True).choose("leave", "rogue").roll(6, 6)
    assert life.holds("pat.career == 'rogue' and pat.rank == 1 and not pat.returned")


def test_a_careful_player_takes_magical_aptitude_only_if_clever():
    assert [Life(intelligence=score).game.advice() == "magical_aptitude" for score in (7, 8)] == [False, True]
