"""What conditions can ask about a life."""

from tests.kit import Play
from tests.rules.wanderer.lives import Life, scene


def test_someone_with_no_career_has_no_history():
    play = Play(scene('{text: "[{pat.rank_name}]"}', crew="{pat: {name: Pat}}"))
    assert play.narration == "[]"
    assert play.holds("pat.rank == 0 and pat.career == 'none' and pat.calamity == 'none' and not pat.drafted")


def test_facts_are_of_the_last_career_and_the_last_calamity():
    careers = "[{career: soldier, terms: 1, rank: 2, calamity: disgraced}, {career: rogue, terms: 1, drafted: true}]"
    play = Play(scene("{}", crew=f"{{pat: {{name: Pat, boon: second_career, careers: {careers}}}}}"))
    assert play.holds("pat.career == 'rogue' and pat.rank == 1 and pat.drafted and pat.calamity == 'disgraced'")


def test_a_second_career_in_a_new_trade_is_no_return():
    life = Life().enlist("soldier", "second_career").serve_terms(2, promoted=True).choose("leave", "rogue").roll(6, 6)
    assert life.holds("pat.career == 'rogue' and pat.rank == 1 and not pat.returned")
