from collections import Counter
from itertools import product

import pytest

from lantern.machine.events import Rolled, TableRolled
from lantern.machine.prompts import Deal, Dice, Roll, Stuck
from lantern.session.chance import SeededRandom
from tests.session.games import begin, choose, offered, prose, resume

TABLES = """
    pregens: [echo]
    scenes:
      hall:
        choices:
          left: {label: Left, table: {dice: 9D, rows: {9-54: {}}}}
          right: {label: Right, table: {dice: 9D, rows: {9-54: {}}}}
          talk: {label: Talk, text: [{random: [a, b, c, d]}]}
          wait: {label: Wait, text: [{sequence: [one, two]}, {cycle: [tick, tock]}]}
"""


def thrown(session, option):
    return next(event.faces for event in choose(session, option).events if isinstance(event, TableRolled))


def test_a_seed_gives_the_same_dice_for_good():
    assert SeededRandom(7).roll("scenes.hall", Roll(6, "test", "")).faces == (5, 6, 2, 5, 5, 2)


def test_a_third_die_leaves_the_first_two():
    for seed in range(20):
        two, three = (SeededRandom(seed).roll("here", Roll(count, "test", "")).faces for count in (2, 3))
        assert three[:2] == two


def test_every_pair_of_faces_is_as_likely():
    chance = SeededRandom(0)
    pairs = Counter(chance.roll("here", Roll(2, "test", "")).faces for _ in range(7200))
    assert set(pairs) == set(product(range(1, 7), repeat=2))
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6


@pytest.mark.parametrize(("sides", "limit"), [(2, 10.8), (20, 43.8), (100, 148.2), (1000, 1142.8)])
def test_every_face_of_any_die_is_as_likely(sides, limit):
    chance = SeededRandom(0)
    faces = Counter(face for _ in range(200) for face in chance.roll("here", Roll(75, "roll", "", sides=sides)).faces)
    assert set(faces) == set(range(1, sides + 1))
    # Chi-squared passes each limit once in a thousand.
    assert sum((seen - 15_000 / sides) ** 2 / (15_000 / sides) for seen in faces.values()) < limit


def rolls_in(events):
    return [event.faces for event in events if isinstance(event, Rolled)]


def test_each_term_and_each_round_of_a_repeat_rolls_afresh():
    story = """
        rules: none
        vars: {round: {max: 6}, last: {max: 2000}}
        scenes:
          ring: {repeat: {while: round < 6, add: {round: 1}, roll: {dice: D1000 + D1000, into: last}}, end: out}
        endings: {out: {title: Out, text: Done.}}
    """
    faces = sum(rolls_in(begin(story).events), ())
    assert len(set(faces)) == len(faces) == 12


def test_a_term_with_no_dice_moves_no_other():
    story = """
        rules: none
        vars: {help: {max: 2}, last: {max: 2000}}
        scenes:
          hall:
            choices:
              ask: {label: Ask, add: {help: 1}}
              try: {label: Try, roll: {dice: (help)D6 + D1000, into: last}}
    """
    ((alone,),), ((_, helped),) = (rolls_in(choose(begin(story), *way).events) for way in (["try"], ["ask", "try"]))
    assert alone == helped


def test_hands_follow_the_weights_and_hold_no_card_twice():
    chance, deal = SeededRandom(0), Deal("night", ("a", "b", "c"), (4, 1, 1), 2)
    hands = Counter("".join(chance.deal("here", deal).cards) for _ in range(3000))
    expected = {"ab": 1000, "ac": 1000, "ba": 400, "ca": 400, "bc": 100, "cb": 100}
    assert hands.keys() == expected.keys()
    # Chi-squared with 5 degrees of freedom passes 20.5 once in a thousand.
    assert sum((hands[hand] - wanted) ** 2 / wanted for hand, wanted in expected.items()) < 20.5


def test_a_card_changes_no_deal_that_it_is_not_in():
    def dealt(seed, cards):
        return SeededRandom(seed).deal("here", Deal("night", tuple(cards), (1,) * len(cards), 1)).cards

    assert all(dealt(seed, "dcba") in (dealt(seed, "abc"), ("d",)) for seed in range(40))


def test_seeds_places_and_repeats_each_roll_afresh():
    session = begin(TABLES)
    throws = [thrown(session, "left"), thrown(session, "left"), thrown(session, "right")]
    assert len({*throws, thrown(begin(TABLES, seed=2), "left")}) == 4


def test_nothing_done_elsewhere_moves_a_roll():
    assert thrown(choose(begin(TABLES), "right", "talk", "right"), "left") == thrown(begin(TABLES), "left")


def test_neither_undo_nor_reloading_rerolls(saves):
    session = choose(begin(TABLES, saves), "left")
    second = thrown(session, "left")
    session.undo()
    assert thrown(session, "left") == second
    session = resume(TABLES, saves)
    session.undo()
    assert thrown(resume(TABLES, saves), "left") == second


def test_text_varies_in_order_and_remembers_across_a_reload(saves):
    assert prose(choose(begin(TABLES, saves), "wait").events) == ["one", "tick"]
    assert prose(choose(resume(TABLES, saves), "wait").events) == ["two", "tock"]
    assert prose(choose(resume(TABLES, saves), "wait").events) == ["two", "tick"]


def test_random_text_shows_every_variant_before_any_repeats():
    def told(seed):
        session = begin(TABLES, seed=seed)
        return "".join(prose(choose(session, "talk").events)[0] for _ in range(4))

    orders = {told(seed) for seed in range(8)}
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"abcd"}


def test_physical_dice_are_asked_for_and_can_be_handed_back():
    session = choose(begin(TABLES, physical=True), "left")
    assert session.answer(Dice((1,) * 9))[0].faces == (1,) * 9
    choose(session, "right")
    assert session.use_dice(False)[0].faces == thrown(begin(TABLES), "right")


def test_a_loop_of_nothing_but_rolls_is_stuck_and_can_be_undone():
    story = """
        pregens: [echo]
        scenes:
          hall: {choices: {spin: {label: Spin, goto: wheel}}}
          wheel: {text: Round., table: {dice: 1D, rows: {1-6: {goto: wheel}}}}
    """
    session = choose(begin(story), "spin")
    assert session.prompt == Stuck("loop")
    assert len(session.events) < 50
    session.undo()
    assert offered(session) == ["spin"]


def test_a_long_run_of_rolls_that_can_leave_is_not_a_loop():
    story = """
        pregens: [echo]
        scenes:
          wheel: {table: {dice: 3D, rows: {3-17: {goto: wheel}, 18: {goto: hall}}}}
          hall: {choices: {spin: {label: Spin, goto: wheel}}}
    """
    assert all(offered(begin(story, seed=seed)) == ["spin"] for seed in range(5))
