from fractions import Fraction

from lantern.machine.inspecting import previews
from lantern.machine.prompts import Dealt
from tests.kit import Play

PORT = """
    rules: none
    vars: {fuel: {start: 1, max: 3, show: bar}, shut: false}
    shared_choices:
      wait: {label: "Wait{can_draw.work: , with work to do}", needs: not shut, why: Shut., text: waited}
      shut: {label: Shut, once: true, set: {shut: true}}
    decks:
      work:
        cards:
          ore: {label: Ore, once: true, cost: {fuel: 1}}
          ice: {label: Ice, once: true, weight: 9, needs: fuel > 0, why: Dry.}
          bet: {label: Bet, once: true, roll: {dice: D6, at_least: 5, failure: {add: {fuel: -1}}}}
        otherwise: {end: quiet}
    endings: {quiet: {text: quiet}}
    scenes:
      port:
        draw: {deck: work, hand: all, offer: [wait, shut]}
        goto: port
    """


def test_a_hand_of_all_is_in_the_order_written_with_its_offers_last():
    play = Play(PORT)
    assert list(play.options) == ["ore", "ice", "bet", "wait", "shut"]
    assert play.choose("wait").narration == "waited"
    assert list(play.choose("shut", "ice").options) == ["ore", "bet", "wait"]


def test_a_card_shows_its_odds_and_stakes():
    preview = previews(Play(PORT).game)["bet"]
    assert (preview.odds, preview.stakes.cost) == (Fraction(1, 3), "Fuel −1")


def test_with_no_card_left_the_offers_are_the_menu_and_can_draw_is_false():
    play = Play(PORT).choose("ice", "ore")
    assert play.options["wait"].label == "Wait, with work to do"
    assert [option.label for option in play.choose("bet").roll(6).prompt.options] == ["Wait", "Shut"]
    assert play.choose("shut").narration == "quiet"


def test_a_disabled_card_can_be_drawn_but_does_not_hold_a_menu_open():
    play = Play(PORT).choose("bet").roll(1)
    assert [option.why for option in play.prompt.options] == ["You have 0 Fuel.", "Dry.", None, None]
    assert play.holds("can_draw.work")
    assert play.choose("shut").narration == "quiet"


def test_a_hand_that_chance_fills_with_disabled_cards_runs_otherwise():
    story = PORT.replace("hand: all, offer: [wait, shut]", "hand: 2").replace("start: 1", "start: 0")
    assert Play(story).answer(Dealt(("ore", "ice"))).narration == "quiet"
    assert list(Play(story).answer(Dealt(("ore", "bet"))).options) == ["ore", "bet"]


def test_text_can_list_the_labels_of_the_cards_that_could_be_drawn():
    play = Play("""
        rules: none
        decks:
          work:
            cards:
              haul: {label: Haul, once: true}
              late: {label: Late, if: "false"}
              ask: {label: "Ask{labels.work}"}
        scenes:
          dock: {text: "Posted: {labels.work}.", draw: {deck: work, hand: all}, goto: dock}
    """)
    assert play.narration == "Posted: Haul; Ask."
    assert play.choose("haul").narration.endswith("Posted: Ask.")
