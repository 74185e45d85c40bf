import pytest

from lantern.machine.prompts import Deal, Dealt, RefusedError
from tests.kit import Play

NIGHT = """
    rules: none
    vars: {heat: {max: 4}}
    decks:
      night:
        cards:
          wake: {label: Wake, once: true, weight: 2, text: wake}
          dice: {label: Dice, once: true, text: dice}
          walk: {label: Walk, once: true, text: walk}
          raid: {label: Run, if: heat == 4, priority: 1, text: raid, set: {heat: 0}}
        otherwise: {text: quiet}
    scenes:
      a:
        choices:
          draw: {label: Draw, draw: night}
          hand: {label: Hand, draw: {deck: night, hand: 2}}
          heat: {label: Heat, set: {heat: 4}}
          again: {label: Again, reset: [wake]}
          shuffle: {label: Shuffle, reset: [night]}
    """


def draws(game, *cards):
    return game.choose("draw").answer(Dealt(cards))


def test_a_draw_runs_one_card_and_hands_back():
    game = Play(NIGHT).choose("draw")
    assert game.prompt == Deal("night", ("wake", "dice", "walk"), (2, 1, 1), 1)
    assert game.answer(Dealt(("dice",))).narration == "dice"
    assert game.choose("draw").prompt.cards == ("wake", "walk")


def test_only_the_highest_priority_is_eligible_and_a_lone_card_needs_no_chance():
    assert Play(NIGHT).choose("heat", "draw").narration == "raid"


def test_otherwise_runs_when_the_cards_are_spent():
    game = draws(draws(Play(NIGHT), "wake"), "dice")
    assert [game.choose(choice).narration for choice in ("draw", "draw", "hand")] == ["walk", "quiet", "quiet"]


def test_a_hand_is_a_menu_that_spends_only_the_card_that_is_taken():
    game = Play(NIGHT).choose("hand").answer(Dealt(("walk", "wake")))
    assert {option.label for option in game.prompt.options} == {"Walk", "Wake"}
    assert game.choose("walk").narration == "walk"
    assert list(game.choose("hand").options) == ["wake", "dice"]


@pytest.mark.parametrize(("choice", "cards"), [("again", ("wake", "walk")), ("shuffle", ("wake", "dice", "walk"))])
def test_a_card_or_a_whole_deck_can_be_reset(choice, cards):
    assert draws(draws(Play(NIGHT), "wake"), "dice").choose(choice, "draw").prompt.cards == cards


@pytest.mark.parametrize("cards", [(), ("wake",), ("wake", "wake"), ("wake", "raid"), ("wake", "dice", "walk")])
def test_a_hand_that_could_not_be_dealt_is_refused(cards):
    with pytest.raises(RefusedError):
        Play(NIGHT).choose("hand").answer(Dealt(cards))
