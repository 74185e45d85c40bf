"""Corners of checks, fights and healing, what the prover is told, and how a careful crew plays."""

from fractions import Fraction

import pytest

from lantern.machine.inspecting import previews
from lantern.machine.prompts import RefusedError
from lantern.rules.space.events import WoundsChanged
from tests.kit import Play, adventure, codes
from tests.rules.space.stories import ADA, contest, fighting, roll_for, story, trying

ENDS = "won: {text: Won.}, lost: {text: Lost.}"


def refusal(play, aside):
    with pytest.raises(RefusedError) as refused:
        play.aside(aside)
    return refused.value.message


def wounds_told(play):
    return [event for event in play.events if isinstance(event, WoundsChanged)]


@pytest.mark.parametrize(
    ("difficulty", "odds"), [("easy", Fraction(2, 3)), ("moderate", Fraction(3, 8)), ("hard", Fraction(1, 8))]
)
def test_a_preview_names_the_difficulty_and_gives_its_odds(difficulty, odds):
    play = trying(f"stat: stem, difficulty: {difficulty}")
    found = previews(play.game).get("go")
    assert (found.label, found.odds) == (f"STEM, {difficulty}", odds)


def test_a_test_for_the_absent_has_no_preview():
    play = trying("stat: stem, who: tam")
    assert previews(play.game).get("go") is None


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_whoever_tries_is_the_actor_even_if_it_is_impossible(difficulty):
    play = trying(f"stat: presence, who: ada, difficulty: {difficulty}", ["tam", "ada"])
    assert play.choose("go").holds("actor == 'ada' and used.presence")


def test_an_edge_can_leave_an_opponent_one_die():
    play = trying("stat: stem, edge: true, opposed: {name: Rex, stat: stem, dice: 2}").choose("go")
    assert play.roll(6, 6, 6).prompt.count == 1


def test_a_quirk_needs_only_one_of_its_situations_and_is_a_fact_beside_another():
    ada = ADA.replace("empathy_read", "[empathy_read, {name: Cook, stat: stem, situation: [cookery, law]}]")
    play = Play(story(roll_for("stat: extra, situation: cookery"), ada=ada), ["ada"])
    assert play.holds("ada.quirk.cook and ada.quirk.empathy_read")
    assert "ada:stem" in play.choose("go").options


def test_a_studied_die_is_spent_in_a_fight():
    play = fighting("stat: athletics, situation: duelling").aside("study_up").choose("duelling")
    assert play.choose("go", "attack:rex:athletics").prompt.count == 3
    assert contest(play, won=False).prompt.count == 2


def test_each_character_has_their_own_study_up_and_is_advised_to_build_on_what_they_know():
    play = trying("stat: stem, situation: [biology, law]", ["tam", "ada"]).aside("study_up").choose("tam", "biology")
    assert play.aside("study_up").game.advice() == "law"


def test_a_foes_wounds_take_no_dice_from_its_attack_and_an_unhurt_foe_loses_none():
    play = contest(fighting().choose("go", "attack:rex:athletics"), won=True)
    assert play.roll(6, 6).prompt.count == 2


def test_a_wound_is_told_with_the_total_so_far():
    play = fighting(foe="{name: Rex, hits: 2}").choose("hurt", "hurt")
    assert wounds_told(play) == [WoundsChanged("ada", "Ada", 1, 2, False)]
    contest(play.choose("go", "attack:rex:athletics"), won=True)
    assert wounds_told(play)[0] == WoundsChanged("rex", "Rex", 1, 1, False, hostile=True)


def test_only_the_crews_attack_earns_a_grudge():
    play = fighting(crew=["tam", "ada"], keys="stat: athletics, ambush: true, actions: {wait: {label: Wait}}")
    contest(play.choose("go"), won=False).choose("wait", "wait")
    assert play.prompt.roller == "Ada"


def test_an_event_waits_for_the_start_of_a_round():
    play = fighting("stat: athletics, events: {roar: {if: foe.rex.hurt, text: Roar.}}")
    assert contest(play.choose("go", "attack:rex:athletics"), won=True).narration == ""
    assert contest(play, won=True).narration == "Roar."


@pytest.mark.parametrize("way_out", ["fight:surrender", "run"])
def test_healing_waits_for_a_wound_and_for_the_fight_to_be_over(way_out):
    play = fighting("stat: stem, actions: {run: {label: Run, goto: here}, talk: {label: T, choices: {x: {label: X}}}}")
    assert refusal(play, "heal") == "Nobody has a wound."
    assert "takes a turn" in refusal(play.choose("hurt", "go", "talk"), "heal")
    assert contest(play.choose("x"), won=True).choose(way_out).aside("heal").prompt.about == "heal"


def test_a_fight_inside_a_fight_hands_back():
    inner = f"brawl: {{label: Brawl, fight: {{foes: [rex, rex], {ENDS}}}}}"
    play = fighting(f"stat: athletics, actions: {{{inner}}}").choose("go", "brawl")
    assert play.holds("fight.standing == 2")
    assert play.choose("fight:surrender").holds("fight.standing == 1")


@pytest.mark.parametrize(("recover", "wounds"), [("true", 0), ("false", 2)])
def test_recover(recover, wounds):
    assert Play(story(f"recover: {recover}"), ["ada"]).choose("hurt", "hurt", "go").holds(f"ada.wounds == {wounds}")


def test_only_an_action_that_its_taker_rolls_for_shows_odds():
    blocks = {"wave": "text: Hi", "ask": roll_for("stat: stem"), "bluff": roll_for("stat: stem, who: actor")}
    actions = ", ".join(f"{id_}: {{label: Do, {block}}}" for id_, block in blocks.items())
    options = fighting(f"actions: {{{actions}}}").choose("go").options
    assert [options[id_].odds for id_ in blocks] == [None, None, Fraction(2, 3)]


@pytest.mark.parametrize(
    ("wounds", "hits", "keys", "runs"),
    [(2, 2, "fled: {}", True), (1, 2, "fled: {}", False), (2, 1, "fled: {}", False), (2, 2, "ambush: false", False)],
)
def test_a_careful_crew_runs_when_it_is_one_wound_from_losing_and_more_from_winning(wounds, hits, keys, runs):
    play = fighting(keys, f"{{name: Rex, hits: {hits}}}").choose(*["hurt"] * wounds, "go")
    assert (play.game.advice() == "fight:retreat", play.prompt.routine) == (runs, wounds < 2)


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "sure", "chosen"),
    [
        ("stat: stem", True, True),
        ("stat: stem, difficulty: hard", False, False),
        ("stat: stem, difficulty: hard, who: ada", False, True),
        ("stat: stem, difficulty: hard, who: [ada, tam]", False, False),
        ("stat: stem, hindrance: anyone.hurt, opposed: {name: Rex, stat: stem, dice: 3}", True, True),
    ],
)
def test_the_player_picks_the_actor_unless_it_may_be_impossible_for_one_of_several(keys, sure, chosen):
    outline = adventure(story(roll_for(keys))).procedure_at("scenes.here:go").outline()
    assert ("success" in outline.certain, outline.sets_actor, outline.moves_actor) == (sure, chosen, not chosen)


@pytest.mark.once
def test_three_specializations_are_legal_and_a_foe_in_no_fight_is_reported():
    found = codes(story("text: Hi", "{rex: {name: Rex}}", ADA.replace("law, trade", "law, trade, biology")))
    assert "unused-foe" in found and "illegal-sheet" not in found


def test_a_foe_goes_for_its_last_attacker_with_each_of_its_attacks_in_turn():
    foe = "{name: Rex, stats: {stem: 1, presence: 3, culture: 4}, attacks: [stem, presence, culture]}"
    play = fighting("stat: athletics, actions: {wait: {label: Wait}}", foe, ["tam", "ada"]).choose("go")
    for dice in (1, 3, 4):
        assert play.holds("actor == 'tam'") and play.choose("wait").holds("actor == 'ada'")
        contest(play.choose("attack:rex:athletics"), won=False)
        assert play.holds("used.athletics") and play.prompt.roller == "Ada"
        assert play.roll(*[6] * play.prompt.count).prompt.count == dice
        play.roll(*[2] * dice)


def test_someone_who_is_out_has_no_turn():
    play = fighting(crew=["tam", "ada"]).choose("hurt", "hurt", "hurt", "go")
    assert play.prompt.title.startswith("Ada")


def test_an_attack_on_a_foe_with_no_dice_left_needs_no_roll():
    play = fighting(foe="{name: Rex, stats: {athletics: 1}}").choose("go", "attack:rex:athletics")
    contest(contest(play, won=True), won=True).choose("attack:rex:athletics")
    assert (wounds_told(play)[0].name, play.prompt.about) == ("Rex", "defence")


def test_a_careful_crew_attacks_with_its_best_stat():
    assert fighting("stat: [athletics, stem]").choose("go").game.advice() == "attack:rex:stem"
