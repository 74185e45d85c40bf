import pytest

from tests.kit import Play, codes, load_files, load_text, playable, whole

HEAD = """\
rules: none
vars: {n: {max: 5}, flag: false}
clocks: {tide: {size: 2}}
items: {key: {}}
shared_choices: {go: {label: Go}}
"""
DECK = "decks: {d: {cards: {c: {label: C}}}}\n"


def scene(keys):
    return f"scenes: {{a: {{{keys}, end: crew_lost}}}}\n"


def choice(keys):
    return scene(f"choices: {{c: {{label: C, {keys}}}}}")


def in_files(*decks):
    main = whole("rules: none\ninclude: [j*.yaml]\n" + scene("draw: {deck: d, hand: all}") + decks[0])
    others = {f"j{number}.yaml": deck.encode() for number, deck in enumerate(decks[1:], 1)}
    return load_files({"adventure.yaml": main.encode(), **others})


def test_a_deck_in_several_files_is_one_deck_in_file_order():
    loaded = in_files("decks: {d: {otherwise: {}}}", DECK.replace("{c:", "{z:"), DECK)
    assert loaded.diagnostics == ()
    assert list(Play(playable(loaded)).options) == ["z", "c"]
    assert loaded.adventure.decks["d"].otherwise


@pytest.mark.parametrize("twice", [DECK, "decks: {d: {otherwise: {}}}"])
def test_a_card_or_an_otherwise_in_two_files_is_reported_with_both_places(twice):
    (fault,) = in_files(DECK.replace("{c:", "{z:"), twice, twice).diagnostics
    assert fault.at.file == "j2.yaml"
    assert "j1.yaml" in fault.message + fault.help


ONCE_PRICED = """\
decks: {d: {cards: {c: {label: C, once: true, cost: 'if(%s, 1, 5)'}}}, e: {cards: {c: {if: can_draw.d}}}}
"""
MISTAKES = [
    ("decks: {d: {}}\n" + scene("draw: d"), "has no cards"),
    (DECK + scene("draw: {deck: d, hand: every}"), "`hand: all`"),
    (DECK + scene("draw: {deck: d, offer: [go]}"), "has no `hand`"),
    (DECK + scene("draw: {deck: d, hand: 2}, offer: [go]"), "inside the `draw`"),
    (DECK.replace("{c:", "{go:") + scene("draw: {deck: d, hand: 2, offer: [go]}"), "twice"),
    (DECK.replace("C}", "C, cost: 1}") + scene("draw: d"), "runs it unasked"),
    (DECK.replace("C}", "C, if: can_draw.d}") + scene("draw: d"), "can_draw.d uses can_draw.d"),
    ("conditions: {x: can_draw.d}\n" + DECK.replace("C}", "C, if: x}") + scene("draw: d"), "x uses can_draw.d uses x"),
    (DECK + choice("if: can_draw.e"), "there is no deck"),
    (DECK + choice("if: can_draw d"), "`can_draw.d`"),
    (choice("cost: -4"), "leave out the minus sign"),
    (choice("cost: Cr400"), "adds the words itself"),
    (choice("cost: '2 days, Cr1,000'"), "`cost: {credits: 400, fuel: 2}`"),
    (choice("cost: [400]"), "not with `-` or between [ ]"),
    (ONCE_PRICED % "can_draw.d" + scene("draw: {deck: d, hand: 1}"), "`can_draw.d`, which picking this card changes"),
    (ONCE_PRICED % "can_draw.e" + scene("draw: {deck: d, hand: 1}"), "rests on `can_draw.d`"),
    (choice("cost: {}"), "does not say what is paid"),
    (choice("cost: {tide: 1}"), "`tick` it"),
    (choice("cost: {key: 1}"), "needs: has.key"),
    (choice("cost: {flag: 1}"), "is not a number"),
    (choice("cost: {money: 1}"), "write `credits`"),
    (choice("cost: 1, why: Poor."), "Lantern words the reason"),
    (choice("cost: {n: if(flag, 1, 2)}"), "put it in quotes"),
    (choice("cost: 'if(flag, 1)'"), "when it does not hold"),
    (choice("cost: 'if(n, 1, 2)'"), "`n > 0`"),
    (choice("cost: 'if(flag, 1,000, 2)'"), "with no comma"),
    (choice("if: 'if(flag, true, false)'"), "chooses between numbers"),
    (choice("cost: '6 / if(flag, 0, 2)'"), "can be 0"),
    (scene("roll: {dice: 'if(flag, 2D6, D6)', into: n}"), "not between dice"),
]


@pytest.mark.parametrize(("story", "words"), MISTAKES, ids=[words for _, words in MISTAKES])
def test_a_mistake_is_reported_once_with_what_to_write(story, words):
    (fault,) = load_text(HEAD + story).diagnostics
    assert words in f"{fault.message} {fault.help}"


def test_a_cost_may_be_a_name_that_looks_like_a_price():
    play = Play(HEAD + "conditions: {Cr2: n + 3}\n" + scene("credits: 9, choices: {c: {label: C, cost: Cr2}}"))
    assert play.options["c"].price == "3 coins"


@pytest.mark.parametrize("variable", ["{start: false, unit: days}", "{max: 9, show: bar, unit: credits, opposite: X}"])
def test_a_unit_that_makes_no_sense_is_an_error(variable):
    assert codes(f"vars: {{v: {variable}}}\n" + scene("text: T")) == ["conflicting-keys"]


def test_if_chooses_a_number_in_text_and_dice():
    play = Play(
        HEAD + scene("text: '{if(n > 0, 1, 2 + 3)}', roll: {dice: '(if(flag, 1, 2))D4 + if(n < 1, 3, 0)', into: n}")
    )
    assert (play.narration, play.prompt.count) == ("5", 2)
    assert play.roll(1, 1).values["n"] == 5


def test_an_authors_own_if_and_can_draw_win():
    own = "crew: {can_draw: {name: C}}\nvars: {if: {start: 2, max: 3}}\nrules: none\n"
    assert Play(own + scene("text: '{if} {if(can_draw.here, if + 1, 0)}', choices: {c: {label: C}}")).narration == "2 3"


def test_can_draw_may_rest_on_named_conditions_and_other_decks_in_any_order():
    decks = "decks: {d: {cards: {c: {if: rich}}}, e: {cards: {c: {once: true}}}}\nconditions: {rich: can_draw.e}\n"
    play = Play(HEAD + decks + "scenes: {a: {choices: {draw: {label: Draw, draw: e}}}}")
    assert play.holds("can_draw.d")
    assert play.choose("draw").holds("not can_draw.d")


def test_decks_that_multiply_each_others_conditions_meet_a_limit():
    cards = ", ".join(f"c{number}: {{if: can_draw.NEXT}}" for number in range(20))
    decks = ", ".join(f"d{n}: {{cards: {{{cards.replace('NEXT', f'd{n + 1}')}}}}}" for n in range(6))
    assert "limit" in codes(f"decks: {{{decks}, d6: {{cards: {{c: {{}}}}}}}}\n" + scene("draw: d0"))
