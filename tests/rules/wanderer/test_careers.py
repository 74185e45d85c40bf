from fractions import Fraction
from itertools import product

import pytest

from lantern.machine.events import Narration
from lantern.story.text import plain
from tests.kit import Play
from tests.rules.wanderer.lives import FAIL, PASS, VETERAN, Life, scene, story

CAREERS = ["soldier", "sailor", "scholar", "trader", "rogue", "barbarian"]
EVERY_THROW = list(product(range(1, 7), repeat=2))


def share_of_throws(life, happens):
    state, wins = life.state, 0
    for faces in EVERY_THROW:
        life.state = state
        wins += happens(life.roll(*faces))
    return Fraction(wins, 36)


@pytest.mark.parametrize("career", CAREERS)
def test_enlistment_odds_are_the_share_of_throws_that_get_in(career):
    life = Life(strength=9, intelligence=8).choose("early_start")
    odds = life.options[career].odds
    assert share_of_throws(life.choose(career), lambda life: life.about == "achievement") == odds


def test_reenlistment_odds_are_the_share_of_throws_that_stay():
    life = Life().enlist("scholar").serve()
    odds = life.options["stay"].odds
    assert share_of_throws(life.choose("stay"), lambda life: life.about == "achievement") == odds == Fraction(35, 36)


def test_a_throw_names_its_dice_and_modifiers():
    life = Life(strength=8).choose("none", "soldier").roll(2, 3)
    assert "Enlistment as Soldier:  [2] [3]  +1 Strength  =  6 against 6.  Success." in life.text


@pytest.mark.parametrize(("number", "career"), list(enumerate(CAREERS, 1)))
def test_failing_to_enlist_means_the_draft_even_into_the_same_career_or_the_barbarians(number, career):
    life = Life().choose("none", "soldier").roll(*FAIL)
    assert (life.about, life.prompt.count) == ("draft", 1)
    assert life.roll(number).holds(f"pat.career == '{career}' and pat.drafted and pat.rank == 1")


def test_a_draftee_is_not_promoted_until_the_second_term():
    life = Life().choose("none", "soldier").roll(*FAIL).roll(2).roll(*PASS)
    assert life.about == "training"
    assert life.choose("career").roll(1).stay().roll(*PASS).about == "promotion"


def test_joining_teaches_the_basics_at_level_0():
    assert dict(Life().enlist("rogue").sheet.skills) == {"stealth": 0, "locks": 0, "deceit": 0, "athletics": 0}


def test_each_full_term_is_four_years():
    assert Life().enlist("sailor").serve_terms(3).holds("pat.terms == 3 and pat.age == 30")


def test_failed_achievement_is_two_years_one_calamity_and_no_benefit():
    life = Life().enlist("soldier").serve().stay().roll(*FAIL)
    assert (life.about, life.prompt.count) == ("calamity", 1)
    assert life.roll(1).holds("pat.age == 24 and pat.terms == 1 and pat.calamity == 'maimed' and pat.dexterity == 5")
    assert (life.about, life.prompt.count) == ("benefits", 1)
    assert life.roll(2).state.scene == "after"


def test_promotion_gives_a_rank_its_skill_and_a_second_training_die():
    life = Life().enlist("soldier").serve(promoted=True)
    assert life.holds("pat.rank == 2 and pat.level.brawling == 1 and pat.strength == 9")
    assert Life().enlist("soldier").serve().holds("pat.rank == 1 and pat.strength == 8")


def test_promotion_stops_at_rank_6():
    life = Life().enlist("soldier").serve_terms(5, promoted=True).stay()
    assert life.holds("pat.rank == 6")
    assert life.roll(*PASS).about == "training"


def test_skills_stop_at_5_and_characteristics_at_15_and_1():
    source = story("{events: {a: {at: youth, gain: {blade: 9, strength: 12, dexterity: -12, lore: -1}}}}")
    life = Life(source).choose("none")
    assert life.holds("pat.level.blade == 5 and pat.strength == 15 and pat.dexterity == 1 and not pat.skill.lore")


def third_term_trained(**scores):
    life = Life(**scores).enlist("soldier").serve_terms(2).stay()
    return life.roll(*PASS).roll(*FAIL).choose("career").roll(1)


def test_ageing_starts_at_30_and_the_player_chooses_the_loss():
    life = third_term_trained()
    assert life.about == "ageing"
    assert list(life.roll(2, 3).options) == ["strength", "dexterity", "endurance"]
    assert life.choose("dexterity").holds("pat.dexterity == 6")
    assert third_term_trained().roll(3, 3).about == "reenlistment"


def test_ageing_passes_over_someone_with_nothing_left_to_lose():
    source = story(
        "{events: {a: {at: ageing, gain: {strength: -15, dexterity: -15, endurance: -15}}}}",
        "tables: {ageing: {20: {target: 13}}}",
    )
    assert Life(source).enlist("soldier").serve().about == "reenlistment"


def test_failing_to_reenlist_ends_the_career_with_its_benefits():
    life = Life(story("{events: {a: {at: dismissal, text: Go.}}}")).enlist("rogue").serve().choose("stay").roll(*FAIL)
    assert "Go." in life.text
    assert (life.about, life.prompt.count) == ("benefits", 1)


def test_nobody_stays_beyond_the_last_term():
    life = Life(story("{terms: 2}")).enlist("soldier").serve_terms(2)
    assert "Nobody stays on beyond term 2." in life.text
    assert (life.about, life.prompt.count) == ("benefits", 2)


def test_mustering_out_pays_and_a_second_sword_teaches_blade():
    life = Life().enlist("soldier").serve_terms(3).choose("leave").roll(4, 3, 5)
    assert life.holds("credits == 45 and pat.gear.sword and pat.level.blade == 1")


def test_iron_man_needs_both_the_author_and_the_player():
    assert Life().choose("none").about == "career"
    life = Life(story("{iron_man: true}")).choose("none", "no", "soldier").roll(*PASS).roll(*FAIL)
    assert life.about == "calamity"


def test_under_iron_man_a_failure_is_fatal():
    source = story("{iron_man: true, events: {last: {at: death, text: '{actor} falls.'}}}")
    life = Life(source).choose("none", "yes")
    assert life.options["soldier"].risk == "Death 8%"
    life.choose("soldier").roll(*PASS).roll(*FAIL)
    assert life.prompt.ending == "crew_lost"
    assert "Pat falls.\nPat dies, aged 20." in life.text


def test_the_first_event_that_fits_is_told_once():
    events = """{events: {
      sea: {at: term, career: sailor, text: sea}, old: {at: term, if: actor.age > 22, text: old},
      one: {at: term, text: one}, in: {at: enlistment, text: in}, pressed: {at: draft, text: pressed},
      up: {at: promotion, text: '{actor.rank_name}'}, out: {at: mustering_out, text: out}}}"""
    life = Life(story(events)).enlist("soldier").serve_terms(4, promoted=True).choose("leave")
    told = [plain(event.prose) for event in life.history if isinstance(event, Narration)]
    assert told == ["in", "one", "Corporal", "old", "out"]


def test_sway_is_named_adds_up_to_2_at_most_and_lasts_one_term():
    events = "{events: {a: {at: term, sway: {achievement: -2}, steps: [{sway: {achievement: -2, promotion: 1}}]}}}"
    life = Life(story(events)).enlist("soldier")
    assert life.prompt.label == "Achievement, 5 or more; Endurance +1, Your choices −2"
    assert life.roll(*PASS).prompt.label == "Promotion, 7 or more; Your choices +1"
    life.roll(*FAIL).choose("career").roll(1).stay()
    assert life.prompt.label == "Achievement, 5 or more; Endurance +1"


def test_an_exit_in_an_event_ends_the_life_there():
    life = Life(story("{events: {a: {at: term, goto: after}}}")).enlist("soldier", "magical_aptitude")
    assert life.state.scene == "after"
    assert life.holds("pat.skill.magic and pat.terms == 0")


def test_a_life_inside_a_life_is_passed_over():
    assert Life(story("{events: {a: {at: youth, life: {}}}}")).choose("none").about == "career"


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
