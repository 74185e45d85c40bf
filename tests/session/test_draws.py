import pytest

from lantern.machine.prompts import Dealt, RefusedError
from tests.session.games import begin, choose, notices, offered, play_json, prose, resume

NIGHTS = """
    rules: none
    scenes:
      dusk: {draw: night, goto: camp}
      camp:
        choices:
          sleep: {label: Sleep, steps: [{draw: night}, {draw: night}]}
          look: {label: Look, draw: {deck: night, hand: 2}}
          wait: {label: Wait}
    decks:
      night:
        cards:
          owl: {label: Owl, text: owl}
          fox: {label: Fox, text: fox, weight: 2}
          elk: {label: Elk, text: elk, weight: 5}
"""
CARDS = ("owl", "fox", "elk")


def fix(session, *cards):
    return prose(session.answer(Dealt(cards)))


def refusal(session, *cards):
    before = session.state, session.answers()
    with pytest.raises(RefusedError) as refused:
        fix(session, *cards)
    assert (session.state, session.answers()) == before
    return refused.value.code


@pytest.mark.parametrize("card", CARDS)
def test_a_draw_of_the_opening_can_be_fixed(card):
    session = begin(NIGHTS, physical=True)
    assert fix(session, card) == [card]
    assert notices(session.events) == ["draw-fixed"]
    assert prose(session.transcript()) == [card]
    assert session.answers() == [Dealt((card,))]


def test_draws_are_fixed_in_order_across_a_reload_until_none_is_left(saves):
    session = choose(begin(NIGHTS, saves, physical=True), "sleep")
    _first, second = prose(session.events)
    assert fix(session, "owl") == ["owl", second]
    session = resume(NIGHTS, saves)
    assert fix(session, "fox") == ["owl", "fox"]
    assert refusal(session, "elk") == "bad-draw"
    assert prose(session.transcript())[1:] == ["owl", "fox"]
    session.undo()
    assert not session.can_undo


def test_fixing_a_draw_moves_no_later_one():
    def later(fixing):
        session = choose(begin(NIGHTS, physical=True), "sleep")
        if fixing:
            fix(session, "owl")
        return prose(choose(session, *["sleep"] * 8).transcript())[3:]

    assert later(True) == later(False)


def test_a_hand_can_be_fixed():
    session = choose(begin(NIGHTS, physical=True), "look")
    fix(session, "fox", "owl")
    assert offered(session) == ["owl", "fox"]


def test_a_draw_that_cannot_be_fixed_changes_nothing():
    session = begin(NIGHTS, physical=True)
    assert refusal(session, "bat") == refusal(session, "owl", "fox") == refusal(session) == "bad-draw"
    assert refusal(choose(session, "wait"), "owl") == "bad-draw"
    assert refusal(begin(NIGHTS), "owl") == refusal(begin(NIGHTS, physical=True, iron=True), "owl") == "bad-draw"


def test_the_protocol_fixes_a_draw(write):
    played = play_json(write(NIGHTS), "--dice", "physical", lines=[{"draw": "owl"}, {"draw": ["owl"]}])
    assert played.replies[1]["error"]["code"] == "bad-draw"
    assert "error" not in played.last
    assert "owl" in played.last["text"]
