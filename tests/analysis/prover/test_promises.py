"""`always`, `sometimes` and `in_reach`, in the exact model and in coarse ones."""

from textwrap import dedent

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.loader.index import Symbol
from tests.analysis.prover.naive import replayed
from tests.analysis.prover.proving import ENDINGS, check, story
from tests.kit import codes, load_text

MARKET = """
    vars: {sold: false, asked: false}
    items: {core: {name: Core}}
    scenes:
      market:
        choices:
          take: {label: Take it, once: true, give: [core]}
          ask: {label: Ask a price, once: true, set: {asked: true}}
          sell: {label: Sell it, if: has.core and asked, set: {sold: true}, take: [core]}
          fit: {label: Fit it, if: has.core, end: saved}
          leave: {label: Leave, end: fled}
    endings: {saved: {title: Saved}, fled: {title: Fled}}
    promises:
"""
REACTOR = """
    pregens: [echo]
    scenes:
      hall:
        choices:
          leave: {label: Leave, end: fled}
          touch: {label: Touch it, once: true, hazard: {damage: 2D, radiation: true}}
          cross:
            label: Cross
            steps: [hazard: {damage: 2D, radiation: true}, hazard: {damage: 2D, radiation: true}]
            end: saved
    endings: {saved: {title: Saved}, fled: {title: Fled}}
    promises:
"""


@pytest.fixture(
    params=[Budget(), Budget(exact_work=0), Budget(exact_work=0, chance=0)], ids=["exact", "coarse", "no play"]
)
def budget(request):
    return request.param


def test_promises_that_are_kept_say_nothing(budget):
    promises = """\
      one_core: {always: not (has.core and sold)}
      a_sale: {sometimes: sold and not has.core}
      never_doomed: {in_reach: [saved], if: not sold}
      free_to_go: {in_reach: [saved, fled]}
    """
    check(MARKET + promises, "proved", budget)


@pytest.mark.parametrize(
    ("promise", "said"), [("always: not sold", '"not sold" false'), ("in_reach: [saved]", 'no way to "saved"')]
)
def test_a_broken_promise_has_a_witness_and_leaves_the_verdict_alone(budget, promise, said):
    text = f"{MARKET}      kept: {{{promise}}}  # <- promise-broken"
    (broken,) = check(text, "proved", budget)
    assert broken.message.endswith(f'a menu in "market" with {said}')
    assert (len(broken.witness), replayed(story(text), broken).values["sold"]) == (3, True)


def test_a_broken_in_reach_names_the_choice_that_broke_it():
    (broken,) = check(f"{MARKET}      kept: {{in_reach: [saved]}}  # <- promise-broken", "proved")
    assert 'with "saved" still in reach is "Sell it"' in broken.help


def test_what_never_happens_has_no_witness(budget):
    (broken,) = check(f"{MARKET}      both: {{sometimes: sold and not asked}}  # <- promise-broken", "proved", budget)
    assert broken.witness is None


def test_a_promise_is_not_about_the_moments_between_menus(budget):
    text = """
        vars: {busy: false}
        promises:
          idle: {always: not busy}
          seen_busy: {sometimes: busy}  # <- promise-broken
        scenes:
          hall:
            steps:
              - set: {busy: true}
              - choices: {wait: {label: Wait, if: not busy}}  # <- never-available
              - set: {busy: false}
            end: done
    """
    check(text, "proved", budget)


def test_an_ending_counts_and_so_does_the_loss_of_the_crew(budget):
    text = f"{REACTOR}      alive: {{always: crew.echo}}  # <- promise-broken"
    (broken,) = check(text, "proved", budget)
    assert replayed(story(text), broken).ending == "crew_lost"


def test_an_ending_is_not_in_reach_of_a_crew_that_cannot_live_to_see_it(budget):
    text = f"{REACTOR}      hope: {{in_reach: [saved]}}  # <- promise-broken"
    (broken,) = check(text, "proved", budget)
    assert broken.witness[0] == {"choose": "touch"}


def test_a_hand_may_be_dealt_with_no_good_card_in_it(budget):
    text = """
        decks:
          fate: {cards: {win: {label: Win, end: done}, a: {label: A, end: lost}, b: {label: B, end: lost}}}
        promises:
          fair: {in_reach: [done]}  # <- promise-broken
        scenes: {table: {draw: {deck: fate, hand: 2}, end: lost}}
        endings: {done: {title: Done}, lost: {title: Lost}}
    """
    (broken,) = check(text, "proved", budget)
    assert broken.witness == ({"draw": ["a", "b"]},)
    check(text.replace("hand: 2", "hand: 3").replace("<-", ""), "proved", budget)


HARBOUR = """
    vars: {fuel: {start: 1, max: 1}, banned: false}
    scenes:
      port:
        choices:
          sail: {label: Sail, if: fuel > 0, add: {fuel: -1}, goto: under_way}
          work: {label: Work, if: not banned, add: {fuel: 1}}
          brawl: {label: Brawl, once: true, set: {banned: true}}
          stay: {label: Stay, end: done}
      under_way: {goto: port}
    promises:
"""


def test_a_scene_is_in_reach_though_play_never_stops_in_it(budget):
    promises = """\
      afloat: {in_reach: [under_way], if: fuel > 0 or not banned}
      either: {in_reach: [under_way, done]}
    """
    check(HARBOUR + promises, "proved", budget)


@pytest.mark.parametrize(("scene", "said"), [("under_way", "to"), ("port", "back into")])
def test_a_scene_must_be_entered_afresh(budget, scene, said):
    text = f"{HARBOUR}      afloat: {{in_reach: [{scene}]}}  # <- promise-broken"
    (broken,) = check(text, "proved", budget)
    assert broken.message.endswith(f'a menu in "port" with no way {said} "{scene}"')
    assert replayed(story(text), broken).values == {"fuel": 0, "banned": True}


def test_an_id_that_is_both_means_the_ending():
    text = """
        promises:
          home: {in_reach: [done]}
        scenes:
          done: {choices: {stay: {label: Stay, end: done}}}
    """
    check(text, "proved")


def test_a_promise_is_a_use_of_the_scene_that_it_names():
    index = load_text(dedent(f"{HARBOUR}      afloat: {{in_reach: [under_way]}}\n    {ENDINGS}")).index
    assert {use.role for use in index.uses(Symbol("scene", "under_way"))} == {"goto", "in_reach"}


def test_a_promise_that_cannot_be_decided_is_a_warning_there():
    text = """
        open_crew: true
        promises:
          mended: {always: not (visited.bed and anyone.hurt)}  # <- proof-unknown
        scenes:
          bed: {recover: true, goto: door}
          door: {choices: {go: {label: Go, end: done}}}
    """
    (doubt,) = check(text, "proved", Budget(moves=400))
    assert doubt.help.startswith('The first doubt is in "door". It hangs on "visited.bed" and "anyone.hurt".')


@pytest.mark.parametrize(
    ("promise", "code"),
    [
        ("{}", "missing-key"),
        ("{in_reach: []}", "missing-key"),
        ("{always: sold, sometimes: sold}", "conflicting-keys"),
        ("{always: sold, if: asked}", "conflicting-keys"),
        ("{in_reach: [markte]}", "unknown-ending"),
        ("{always: sould}", "unknown-name"),
        ("{always: 3}", "type-mismatch"),
        ("{never: sold}", "unknown-key"),
    ],
)
def test_a_promise_that_is_badly_written(promise, code):
    assert codes(f"{MARKET}      it: {promise}") == [code]
