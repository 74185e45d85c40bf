from tests.analysis.prover.proving import check, witnessed

BOARD = """
    vars: {fuel: {start: 2, max: 2}}
    shared_choices:
      leave: {label: Leave, cost: {fuel: PRICE}, end: done}
    decks:
      work:
        cards:
          ore: {label: Ore, once: true, cost: {fuel: 1}}
          ice: {label: Ice, once: true, priority: 1}
    scenes:
      port: {draw: {deck: work, hand: all, offer: [leave]}, goto: port}  MARK
    """

LUCK = """
    vars: {fuel: {max: 1}}
    promises: {way: {in_reach: [done]}}  MARK
    shared_choices:
      leave: {label: Leave, end: done}
    decks:
      work:
        cards:
          home: {label: Home, add: {fuel: 1}, end: done}
          pit: {label: Pit, end: crew_lost}
    scenes:
      port: {draw: {deck: work, hand: 1, offer: [OFFER]}, goto: port}
    """


def test_a_hand_that_comes_back_is_proved_while_its_offer_can_be_paid_for():
    check(BOARD.replace("PRICE", "1").replace("MARK", ""), "proved")


def test_a_cost_that_leaves_nothing_to_pick_is_found():
    _, game = witnessed(BOARD.replace("PRICE", "2").replace("MARK", "# <- endless-loop"))
    assert game.values["fuel"] == 1


def test_an_offer_keeps_an_ending_in_reach_of_every_hand():
    check(LUCK.replace("OFFER", "leave").replace("MARK", ""), "proved")
    check(LUCK.replace("OFFER", "").replace("MARK", "# <- promise-broken"), "proved")


def test_can_draw_is_followed_exactly():
    check(
        """
        decks: {work: {cards: {ore: {once: true}}}}
        scenes:
          port:
            choices:
              look: {label: Look, if: can_draw.work, draw: work}
              leave: {label: Leave, if: not can_draw.work, goto: road}
          road:
            choices:
              back: {label: Back, if: can_draw.work}  # <- never-available
              on: {label: On, end: done}
        """,
        "proved",
    )
