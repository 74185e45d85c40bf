from fractions import Fraction

import pytest

from lantern.machine.inspecting import board
from lantern.rules.space.wounds import WoundsChanged
from tests.rules.space.stories import contest, fighting, roll_for, trying

SWING = "attack:rex:athletics"


ENDS = "won: {text: Won.}, lost: {text: Lost.}"


def wounds_told(play):
    return [event for event in play.events if isinstance(event, WoundsChanged)]


def test_any_stat_can_attack_and_the_foe_defends_in_kind():
    play = fighting("ambush: false", "{name: Rex, stats: {culture: 1, stem: 3}}").choose("go")
    odds = {option.id.rpartition(":")[2]: option.odds for option in play.prompt.options if option.odds}
    half, third = Fraction(1, 2), Fraction(1, 3)
    assert odds == {"culture": 2 * third, "stem": half, "presence": half, "athletics": half, "extra": third}
    assert "Rex takes a wound" in contest(play.choose("attack:rex:culture"), won=True).text


def test_only_a_winning_attacker_wounds():
    play = contest(contest(fighting().choose("go", SWING), won=False), won=True)
    assert play.holds("not ada.hurt and not foe.rex.hurt and fight.round == 2")
    assert contest(contest(play.choose(SWING), won=False), won=False).holds("ada.wounds == 1")


def test_wounds_take_dice_from_defence_and_not_from_attack():
    play = fighting().choose("hurt", "go", SWING)
    assert play.prompt.count == 2
    assert contest(play, won=True).prompt.label == "Athletics 2, wounds −1"
    assert play.prompt.count == 1
    assert contest(play, won=True).choose(SWING).roll(2, 2).prompt.count == 1


def test_no_dice_score_nothing_and_three_wounds_are_out():
    play = fighting("stat: athletics, ambush: true").choose("hurt", "hurt", "go")
    assert "no dice" in play.text
    assert play.text.endswith("out of the fight.\nThe fight is over. Still standing: Rex.\nLost.")
    assert "too many wounds to fight" in play.choose("go").text
    assert play.holds("ada.out and crew.ada")


def test_two_empty_pools_go_to_the_defender():
    play = fighting("stat: athletics, ambush: true", "{stats: {athletics: 0}}").choose("hurt", "hurt", "go")
    assert play.holds("ada.wounds == 2")
    assert play.prompt.about == "turn"


def test_a_fight_is_won_when_the_last_foe_is_out():
    play = contest(fighting(foe="{hits: 1}").choose("go", SWING), won=True)
    assert play.text.endswith("Won.")
    assert play.holds("foe.rex.down")


def test_only_those_named_fight():
    play = fighting("who: rafe", crew=["tam", "rafe"]).choose("go")
    assert [row.cells[0] for row in board(play.game).rows] == ["Rafe", "Rex"]
    assert fighting("who: rafe", crew=["tam"]).choose("go").text == "Lost."


def test_actions_and_events_change_the_fight():
    play = fighting("events: {more: {foes_arrive: rex}}, actions: {boo: {label: Boo, foes_hit: {rex: 3}}}").choose("go")
    assert play.holds("fight.standing == 2")
    assert play.choose("boo").text.endswith("Won.")


def test_healing_in_a_fight_takes_the_turn():
    play = fighting().choose("hurt", "go", "heal:ada")
    assert play.text == "Ada tries to heal themself."
    assert play.roll(4, 2, 2).holds("not ada.hurt")
    assert play.prompt.about == "defence"


@pytest.mark.parametrize("wounds", [1, 2, 3])
def test_healing_needs_a_success_for_each_wound_and_mends_one(wounds):
    play = trying("stat: stem").choose(*["hurt"] * wounds)
    assert play.aside("heal").roll(*[5] * (wounds - 1), *[2] * (4 - wounds)).holds(f"ada.wounds == {wounds}")
    assert "next scene" in play.adventure.rules.asides["heal"].why_not(play.game)
    assert play.choose("on").aside("heal").roll(*[5] * wounds, *[2] * (3 - wounds)).holds(f"ada.wounds == {wounds - 1}")


def test_the_best_healer_uses_stem_or_presence():
    assert (
        trying("stat: stem", ["bunty", "rafe"]).choose("hurt").aside("heal").prompt.label == "Presence 3, medicine +1"
    )
    play = trying("stat: stem", ["rafe"]).choose("hurt", "hurt", "hurt")
    assert "Impossible" in play.adventure.rules.asides["heal"].why_not(play.game)


def test_a_foes_wounds_take_no_dice_from_its_attack_and_an_unhurt_foe_loses_none():
    play = contest(fighting().choose("go", "attack:rex:athletics"), won=True)
    assert play.roll(6, 6).prompt.count == 2


def test_a_wound_is_told_with_the_total_so_far():
    play = fighting(foe="{name: Rex, hits: 2}").choose("hurt", "hurt")
    assert wounds_told(play) == [WoundsChanged("Ada", 1, 2, False)]
    contest(play.choose("go", "attack:rex:athletics"), won=True)
    assert wounds_told(play)[0] == WoundsChanged("Rex", 1, 1, False, hostile=True)


def test_only_the_crews_attack_earns_a_grudge():
    play = fighting(crew=["tam", "ada"], keys="stat: athletics, ambush: true, actions: {wait: {label: Wait}}")
    contest(play.choose("go"), won=False).choose("wait", "wait")
    assert play.prompt.roller == "Ada"


def test_an_event_waits_for_the_start_of_a_round():
    play = fighting("stat: athletics, events: {roar: {if: foe.rex.hurt, text: Roar.}}")
    assert contest(play.choose("go", "attack:rex:athletics"), won=True).narration == ""
    assert contest(play, won=True).narration == "Roar."


def test_a_fight_inside_a_fight_hands_back():
    inner = f"brawl: {{label: Brawl, fight: {{foes: [rex, rex], {ENDS}}}}}"
    play = fighting(f"stat: athletics, actions: {{{inner}}}").choose("go", "brawl")
    assert play.holds("fight.standing == 2")
    assert play.choose("fight:surrender").holds("fight.standing == 1")


def test_only_an_action_that_its_taker_rolls_for_shows_odds():
    blocks = {"wave": "text: Hi", "ask": roll_for("stat: stem"), "bluff": roll_for("stat: stem, who: actor")}
    actions = ", ".join(f"{id_}: {{label: Do, {block}}}" for id_, block in blocks.items())
    options = fighting(f"actions: {{{actions}}}").choose("go").options
    assert [options[id_].odds for id_ in blocks] == [None, None, Fraction(2, 3)]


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
