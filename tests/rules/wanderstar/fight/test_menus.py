"""What a turn's menu puts first, which options spend, and which questions need not be asked."""

import pytest

from tests.rules.wanderstar.scenes import HIT, SKILLED, THUG, armed, avoid, do, fight, offered, said, sheet

MOOK = THUG | {"hits": 1}
PAIR = {"a": THUG, "b": THUG | {"name": "Other"}}


def stunt(skill, **keys):
    return {"label": "Try it", "test": {"skill": skill, "who": "actor", **said("success", "failure")}, **keys}


def test_hopeless_moves_follow_the_longer_menu_and_can_still_be_chosen():
    actions = {
        "rush": stunt("tactics"),
        "locked": stunt("biology", needs="false", why="No."),
        "valve": stunt("chemistry"),
    }
    play = fight(foes=PAIR, crew=["edda"], actions=actions)
    order = list(play.options)
    assert order[:2] == ["valve", "fight:more"]
    assert set(order[2:5]) == {"rush", "attack:a:bare-hands", "attack:b:bare-hands"}
    assert order[5:] == ["locked", "fight:surrender"]
    assert "Edda goes for Other" in play.choose("attack:b:bare-hands").text


def test_a_promising_stunt_comes_before_another_target_for_the_same_weapon():
    play = fight(foes=PAIR, range="short", actions={"climb": stunt("athletics")})
    assert list(play.options)[:3] == ["attack:a:pistol", "climb", "attack:b:pistol"]


@pytest.mark.parametrize(("rival", "advice"), [({}, "fight:hide"), ({"ranged_weapons": "expert"}, "valve")])
def test_a_stunt_is_left_to_an_expert_only_if_they_have_nothing_better_to_do(rival, advice):
    crew = {
        "kit": sheet(skills={"chemistry": "experienced"}, weapons={}),
        "jo": sheet("Jo", skills={"chemistry": "expert", "ranged_weapons": "trained"} | rival, weapons={}),
    }
    crew["jo"] |= {"weapons": sheet()["weapons"]} if rival else {}
    crew["lee"] = sheet("Lee")
    assert fight(crew=crew, actions={"valve": stunt("chemistry")}).game.advice() == advice


@pytest.mark.parametrize(
    ("foe", "skills", "weapon"),
    [
        (MOOK, {}, "bare-hands"),
        (MOOK, {"ranged_weapons": "experienced"}, "pistol"),
        (MOOK | {"nature": "machine"}, {}, "pistol"),
        (THUG, {}, "pistol"),
        (THUG, {"close_quarters": "experienced"}, "bare-hands"),
    ],
)
def test_the_default_takes_a_foe_alive_when_its_odds_are_as_good(foe, skills, weapon):
    play = fight(foe, sheet(skills=SKILLED | skills))
    assert play.game.advice() == next(iter(play.options)) == f"attack:thug:{weapon}"
    assert "attack:thug:pistol" in offered(play)


def test_a_grenade_spends_and_the_best_free_move_follows_it():
    play = fight(foes=PAIR | {"c": THUG}, crew=["bram"])
    first, second = play.prompt.options[:2]
    assert (first.id, first.spends, second.spends, second.odds_of) == ("attack:a:grenade", True, False, "hit")


def test_only_what_runs_out_spends_in_a_turn():
    options = offered(fight(crew=["bram"]))
    assert {id_ for id_, option in options.items() if option.spends} == {
        "attack:thug:grenade",
        "attack:thug:breaching_charge",
    }


def test_avoiding_is_obvious_when_nothing_can_be_bought_and_nobody_can_die():
    assert fight(first=False).prompt.obvious == "dive"


def test_avoiding_is_asked_when_momentum_would_make_it_safer():
    prompt = fight(kit=sheet(characteristics={"dexterity": "advantage"}), first=False, cover="none").prompt
    assert (prompt.obvious, [option.id for option in prompt.options if option.spends]) == ("", ["dodge+advantage"])


def test_a_second_reaction_spends():
    play = avoid(fight(foes=PAIR, first=False).choose("dodge"), *HIT)
    assert (play.options["dive"].spends, play.options["avoid"].spends, play.prompt.obvious) == (True, False, "")


def test_avoiding_is_asked_when_the_attack_could_kill():
    assert fight(THUG | {"scale": "heavy"}, first=False).prompt.obvious == ""


def test_avoiding_is_asked_when_a_dive_would_spoil_an_aim():
    assert do(fight(kit=armed()), "aim:thug").prompt.obvious == ""
