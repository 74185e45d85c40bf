"""Seeded play of fights put together at random from everything that the rules have."""

import json
from random import Random

import pytest

from lantern.machine.adventure import initial_state
from lantern.machine.events import RuleEvent
from lantern.machine.game import Game
from lantern.machine.inspecting import board
from lantern.machine.prompts import Decision, Dice, Roll
from lantern.rules.wanderstar.catalogue import PREGENS
from lantern.rules.wanderstar.foes import WEAK_POINTS
from lantern.rules.wanderstar.lessons import LESSONS
from lantern.rules.wanderstar.vehicles import PROFILES
from lantern.rules.wanderstar.weapons import RANGES, SCALES, TRAITS
from lantern.session.codec import decode_state, encode_state
from tests.conformance.players import any_answer
from tests.kit import adventure
from tests.rules.wanderstar.scenes import THUG, check, hazard, said, story

pytestmark = pytest.mark.once

MOST_ANSWERS = 5000


def some(chance, **choices):
    return {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.3}


def any_weapon(chance):
    traits = chance.sample(list(TRAITS), chance.randint(0, 3))
    return {"damage": f"{chance.randint(1, 8)}D", "traits": traits} | some(
        chance, range=RANGES, ap=[3], scale=SCALES[:3]
    )


def any_foe(chance):
    return any_weapon(chance) | some(
        chance,
        hits=[1, 2, 3],
        starts_at=RANGES,
        cover=["light", "total"],
        flanks=[True],
        morale=["flees", "yields"],
        boss=[True],
        vehicle=list(PROFILES),
        armor=[0, 8],
        nature=["machine", "inanimate"],
        target=["large", "nimble"],
        weak_points=[list(WEAK_POINTS)],
        aims_at=["occupants"],
    )


def any_fight(seed):
    chance = Random(seed)
    blocks = [
        {"foes_arrive": ["a", "c"]},
        {"foes_hit": {"b": 1}},
        {"foes_flee": ["a"]},
        hazard("3D"),
        check(),
        {"rest": True},
    ]
    keys = some(chance, range=RANGES, cover=["none", "solid"], zero_g=[True], vehicle=list(PROFILES), fled=[{}])
    keys |= some(chance, actions=[{"act": {"label": "Act", **chance.choice(blocks)}}])
    keys |= some(chance, events=[{"event": {"round": chance.randint(1, 3), **chance.choice(blocks)}}])
    step = {
        "give": ["gun"],
        "fight": {"foes": chance.choices("ab", k=chance.randint(1, 3)), **said("won", "lost"), **keys},
    }
    return story(
        step,
        pregens=chance.sample(list(PREGENS), chance.randint(1, 4)),
        foes={id_: any_foe(chance) for id_ in "abc"},
        items={"gun": {"name": "Gun", "weapon": {"range": "short"} | any_weapon(chance) | some(chance, uses=[2])}},
    )


def opened(text, crew=None):
    loaded = adventure(text)
    return Game.opening(loaded, initial_state(loaded, loaded.party(crew)))


def play_out(game, answer):
    """Yields at each prompt, until the fight is over."""
    for _ in range(MOST_ANSWERS):
        if game.at_story_menu or game.ending:
            return
        yield game
        game.answer(answer(game))
    pytest.fail("the fight does not end")


def inspect(game):
    prompt = game.prompt
    assert all(0 <= member.momentum <= 6 for member in game.crew.members)
    assert board(game).rows
    told = [event.message() for event in game.events if isinstance(event, RuleEvent)]
    game.events.clear()
    assert {lesson for each in told for lesson in each.lessons} <= set(LESSONS)
    if isinstance(prompt, Decision):
        assert set(prompt.lessons) <= set(LESSONS)
        assert len({option.id for option in prompt.options}) == len(prompt.options)
        state = game.freeze()
        assert decode_state(game.adventure, json.loads(json.dumps(encode_state(state)))) == state


@pytest.mark.parametrize("seed", range(40))
def test_any_fight_ends_under_careful_and_random_play(seed):
    chance = Random(seed)
    for careful in (True, False):
        game = opened(any_fight(seed))
        for waiting in play_out(game, lambda game, careful=careful: any_answer(game, chance, careful)):
            inspect(waiting)
        assert not game.crew.battles


@pytest.mark.parametrize("who", PREGENS)
@pytest.mark.parametrize(
    "foe", [{}, {"cover": "total"}, {"range": "engaged", "armor": 12}, {"flanks": True, "boss": True}]
)
def test_with_the_best_dice_anyone_wins_where_the_outline_says_so(who, foe):
    step = {"fight": {"foes": ["thug", "thug"], "range": "extreme", **said("won", "lost")}}
    game = opened(story(step, pregens=list(PREGENS), foes={"thug": THUG | foe}), [who])
    assert "won" in game.procedure("scenes.work/steps.0").outline().certain

    def lucky(game):
        return Dice((6,) * game.prompt.count) if isinstance(game.prompt, Roll) else any_answer(game, None, careful=True)

    assert list(play_out(game, lucky))
    assert not game.crew.last_battle.standing


def test_a_careful_crew_beats_two_hardened_foes_and_rarely_dies():
    foes = {"a": THUG | {"damage": "3D", "flanks": True}, "b": THUG | {"damage": "3D", "cover": "light"}}
    text = story(
        {"fight": {"foes": ["a", "b"], "cover": "solid", **said("won", "lost")}}, pregens=list(PREGENS), foes=foes
    )
    chance, games = Random(0), [opened(text) for _ in range(40)]
    for game in games:
        list(play_out(game, lambda game: any_answer(game, chance, careful=True)))
    assert sum(not game.crew.last_battle.standing for game in games) >= 39
    assert sum(len(game.living) < 4 for game in games) <= 2
