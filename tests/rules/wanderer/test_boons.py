import pytest

from tests.kit import Play
from tests.rules.wanderer.lives import FAIL, PASS, Life, story


def test_six_characteristics_are_two_dice_each_in_the_rulebooks_order():
    play = Play(story())
    asked = []
    for faces in [(1, 1), (1, 2), (4, 5), (6, 6), (3, 2), (5, 5)]:
        asked.append((play.prompt.label, play.prompt.count))
        play.roll(*faces)
    names = ["Strength", "Dexterity", "Endurance", "Intelligence", "Education", "Social Standing"]
    assert asked == [(name, 2) for name in names]
    assert play.holds("pat.strength == 2 and pat.dexterity == 3 and pat.endurance == 9")
    assert play.holds("pat.intelligence == 12 and pat.education == 5 and pat.social_standing == 10")


def test_the_blank_pregen_is_asked_for_a_name_and_pronouns():
    play = Play(story(crew="{}")).type("Ysolde").choose("she")
    assert play.game.person("stranger").word("their") == "her"
    assert play.prompt.roller == "Ysolde"


def test_what_is_on_the_sheet_already_is_not_rolled_or_asked():
    given = "{strength: 9, dexterity: 9, endurance: 9, intelligence: 9, education: 9}"
    play = Play(story(crew=f"{{pat: {{name: Pat, boon: early_start, characteristics: {given}}}}}"))
    assert play.prompt.label == "Social Standing"
    assert play.roll(1, 1).prompt.about == "career"


def test_one_boon_is_chosen_after_the_rolls_or_none():
    life = Life()
    assert list(life.options) == ["magical_aptitude", "early_start", "title", "officer", "second_career", "none"]
    assert life.choose("early_start").about == "career"


def test_the_referee_may_disallow_a_boon():
    life = Life(story("{boons: [Early Start]}"))
    assert [option.id for option in life.prompt.options if option.enabled] == ["early_start", "none"]
    assert life.options["second_career"].why == "This adventure does not allow it."


def test_the_referee_may_add_a_boon():
    source = story(more="boons: {heir: {name: Heir, minimums: {education: 9}, gain: {credits: 50, sword: 1}}}")
    assert Life(source).options["heir"].why == "The Heir boon needs Education 9 or more."
    life = Life(source, education=9).choose("heir")
    assert life.holds("pat.boon.heir and pat.gear.sword and credits == 50")


@pytest.mark.parametrize(("boon", "age"), [("none", 18), ("early_start", 14)])
def test_the_first_term_starts_at_18_or_early_at_14(boon, age):
    assert Life().enlist("soldier", boon).sheet.age == age


def test_only_an_early_start_can_choose_barbarian_first():
    assert "Early start" in Life().choose("none").options["barbarian"].why
    assert Life().enlist("barbarian", "early_start").holds("pat.career == 'barbarian'")


@pytest.mark.parametrize(("standing", "title"), [(11, "Knight"), (12, "Baron")])
def test_a_title_goes_with_social_standing(standing, title):
    assert Life(social_standing=standing).choose("title").sheet.title == title
    assert Life(social_standing=standing).choose("none").sheet.title == ""


def test_a_title_needs_11():
    assert Life(social_standing=10).options["title"].why == "A title needs Social Standing 11 or 12."


def test_a_title_outlasts_disgrace():
    life = Life(social_standing=11).enlist("soldier", "title").fail(calamity=4)
    assert (life.sheet.score("social_standing"), life.sheet.title) == (9, "Knight")


def test_an_officer_needs_9():
    assert Life(social_standing=8).options["officer"].why == "The Officer boon needs Social Standing 9 or more."


def test_an_officer_enlists_without_a_throw_at_rank_4_in_one_of_the_first_four_careers():
    life = Life(social_standing=9, education=2, intelligence=2).choose("officer")
    assert {option.id: option.odds for option in life.prompt.options if option.enabled} == dict.fromkeys(
        ["soldier", "sailor", "scholar", "trader"], 1
    )
    assert "first four careers" in life.options["rogue"].why
    assert life.choose("scholar").about == "achievement"
    assert life.holds("pat.rank == 4")


def test_an_officers_first_three_promotions_bring_the_skills_of_ranks_2_to_4_and_the_fourth_rank_5():
    life = Life(social_standing=9).choose("officer", "soldier")
    seen = []
    for _ in range(4):
        sheet = life.serve(promoted=True).sheet
        seen.append((sheet.careers[0].rank, sheet.level("brawling"), sheet.level("command"), sheet.level("law")))
        life.stay()
    assert seen == [(4, 1, 0, None), (4, 1, 1, None), (4, 1, 1, 1), (5, 1, 1, 1)]


@pytest.mark.parametrize("term", [1, 2, 3])
def test_aptitude_is_discovered_on_a_die_no_higher_than_the_term(term):
    def at_the_term():
        life = Life().enlist("soldier", "magical_aptitude")
        for _ in range(term - 1):
            life.serve().stay()
        return life

    assert at_the_term().serve(magic=term).sheet.level("magic") == 0
    assert at_the_term().serve(magic=term + 1).sheet.level("magic") is None


def test_magical_education_opens_in_the_term_after_discovery():
    life = Life().enlist("soldier", "magical_aptitude").roll(*PASS).roll(*FAIL)
    assert life.options["magical_education"].why == "Your aptitude has not been discovered yet."
    life.choose("career").roll(1).roll(1).stay().roll(*PASS).roll(*FAIL).choose("magical_education").roll(1)
    assert life.sheet.level("magic") == 1
    assert life.about == "reenlistment"


def test_nobody_else_is_offered_magical_education():
    assert list(Life().enlist("soldier").roll(*PASS).roll(*FAIL).options) == ["career", "pastimes"]


def test_undiscovered_aptitude_becomes_magic_0_on_mustering_out():
    life = Life().enlist("soldier", "magical_aptitude").fail()
    assert (life.state.scene, life.sheet.level("magic")) == ("after", 0)


def second_choice(rank=1):
    life = Life().enlist("soldier", "second_career")
    return life.serve_terms(rank - 1, promoted=True).choose("leave") if rank > 1 else life.fail()


def test_a_second_career_is_any_but_the_first_and_barbarian_needs_no_early_start():
    life = second_choice()
    assert [option.id for option in life.prompt.options if not option.enabled] == ["soldier"]
    assert life.choose("barbarian").roll(*PASS).holds("pat.careers == 2 and pat.served.soldier and pat.age == 20")


def test_a_second_career_starts_at_rank_1():
    assert second_choice(rank=4).choose("sailor").roll(*PASS).holds("pat.rank == 1")


@pytest.mark.parametrize(("old", "new"), [(1, 1), (2, 1), (4, 3)])
def test_the_draft_can_return_you_to_your_old_career_one_rank_down(old, new):
    life = second_choice(old).choose("sailor").roll(*FAIL).roll(1)
    assert life.holds(f"pat.career == 'soldier' and pat.returned and pat.rank == {new}")


def test_a_rank_regained_does_not_teach_its_skill_twice():
    life = second_choice(rank=4).choose("sailor").roll(*FAIL).roll(1).serve().stay().serve(promoted=True)
    assert life.holds("pat.rank == 4 and pat.level.law == 1")


def test_a_second_career_can_be_declined_and_there_is_no_third():
    assert second_choice().choose("none").state.scene == "after"
    assert second_choice().choose("sailor").roll(*PASS).fail().state.scene == "after"


def test_each_career_pays_from_its_own_table_at_the_end():
    life = second_choice(rank=2).choose("trader").roll(*PASS).serve().choose("leave").roll(1).roll(1)
    assert life.state.credits == 15 + 20


def test_money_is_told_in_the_adventures_own_currency():
    source = story(more="currency: groats\nboons: {heir: {name: Heir, gain: {credits: 50}}}")
    assert Life(source).choose("heir").text.endswith("Heir: 50 groats.")
