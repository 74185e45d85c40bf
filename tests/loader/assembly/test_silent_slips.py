"""What loads and plays, but not as its author meant, gets a warning."""

import pytest

from tests.kit import codes, load_text

HEAD = "rules: none\nvars: {day: {max: 9}, seen: false, who: {type: character}}\nconditions: {late: day > 3}\n"
ENDS = "scenes: {a: {end: crew_lost}}\n"


def scene(keys):
    return f"scenes: {{a: {{{keys}, end: crew_lost}}}}\n"


@pytest.mark.parametrize(
    "text",
    [
        scene("title: 'Day {day}'"),
        scene("title: 'Day {day + 1}'"),
        scene("title: '{late: Dusk|Dawn}'"),
        ENDS + "endings: {crew_lost: {title: 'Day {day}'}}",
        ENDS + "crew: {me: {name: '{day}'}}",
        ENDS + "items: {map: {name: 'Map {day}'}}",
        ENDS + "items: {map: {description: 'Worth {money(credits)}'}}",
        ENDS + "clocks: {c: {size: 2, name: 'Day {day}'}}",
        ENDS + "achievements: {c: {name: 'Day {day}'}}",
        ENDS + "title: 'Day {day}'",
    ],
)
def test_a_known_name_between_braces_where_nothing_is_inserted(text):
    assert codes(HEAD + text) == ["braces-in-text"]


@pytest.mark.parametrize("title", ["{Redacted}", "A day {", "{{day}}", "Day {3}"])
def test_other_braces_in_a_title_are_the_authors_own(title):
    assert codes(HEAD + scene(f"title: '{title}'")) == []


@pytest.mark.parametrize("inserted", ["seen", "late", "day > 2", "visited.a"])
def test_true_or_false_in_text(inserted):
    (diagnostic,) = load_text(HEAD + scene(f"text: 'It is {{{inserted}}}.'")).diagnostics
    assert (diagnostic.code, f"{{{inserted}: yes|no}}" in diagnostic.help) == ("flag-in-text", True)


WICK = "wick: {name: Wick, joins_later: true}"


@pytest.mark.parametrize(
    ("crew", "keys", "expected"),
    [
        (WICK, "join: wick, leave: wick", ["never-leaves"]),
        ("wick: {}", "leave: actor", ["never-leaves"]),
        (f"me: {{}}, {WICK}", "join: wick, leave: wick", []),
        (f"me: {{}}, {WICK}", "leave: wick", ["never-joins"]),
        (f"me: {{}}, {WICK}", "leave: me", ["never-joins", "never-leaves"]),
        (f"me: {{}}, {WICK}", "set: {who: wick}", ["never-joins"]),
        (f"me: {{}}, {WICK}", "set: {who: wick}, join: who", []),
        (f"me: {{}}, {WICK}", "jion: wick", ["unknown-key"]),
    ],
)
def test_comings_and_goings_that_cannot_happen(crew, keys, expected):
    assert codes(f"{HEAD}crew: {{{crew}}}\n{scene(keys)}") == expected


def test_an_open_crew_may_hold_anyone():
    assert codes(f"{HEAD}open_crew: true\ncrew: {{{WICK}}}\n{scene('leave: wick')}") == []
