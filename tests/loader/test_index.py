"""Where names are defined and used."""

import random
import unicodedata

import pytest

from lantern.loader.diagnostics import Reporter
from lantern.loader.index import Symbol
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.story.source import Node, Position
from tests.kit import load_bytes, load_files, load_text, sweep, whole

STORY = whole("""
    open_crew: true
    inherits: seen
    passes_on: [seen]
    pregens: [Echo]
    crew: {kit: {name: Kit}}
    vars: {seen: false, n: {max: 3}, lead: {type: character}}
    clocks: {alarm: {size: 4}}
    conditions: {calm: alarm < 2 and not seen}
    items: {key: }
    foes: {rat: {}}
    routines: {rest: {add: {n: 1}, tick: {alarm: 1}}}
    shared_choices: {wait: {label: "Wait {n}", set: {alarm: 0, lead: kit}}}
    scenes:
      hall:
        text: "*{lead}* and {kit.they}: {n}, {{n}}, {n}"
        offer: wait
        choices:
          go: {label: Go, if: calm and has.key and visited.hall, call: rest, give: key, goto: hall}
          stay: {label: Stay, if: "lead == ('kit') or crew.echo or foe.rat.down", take: [key], pick: [lead, echo]}
          hit: {label: Hit, fight: {foes: [rat, rat], won: , lost: }, end: done}
    endings: {done: }
    renamed:
      scenes: {lobby: foyer, foyer: hall}
      vars: {saw: seen}
      choices: {hall.leave: go, idle: wait}
""")


def marked(loaded, text, symbol):
    """Each use's role, and its name with a character from either side."""
    spans = sorted((loaded.index.span(use), use.role) for use in loaded.index.uses(symbol))
    return [(role, text[span.start - 1 : span.end + 1]) for span, role in spans]


@pytest.mark.parametrize(
    ("symbol", "uses"),
    [
        (("scene", "hall"), {"condition": ".hall,", "goto": " hall}", "renamed": " hall}|{hall.", "start": " hall\n"}),
        (("ending", "done"), {"end": " done}"}),
        (("routine", "rest"), {"call": " rest,"}),
        (("shared choice", "wait"), {"offer": " wait\n", "renamed": " wait}"}),
        (("choice", "go", "scenes.hall"), {"renamed": " go,"}),
        (
            ("variable", "seen"),
            {"inherits": " seen\n", "passes_on": "[seen]", "condition": " seen}", "renamed": " seen}"},
        ),
        (("variable", "n"), {"add": "{n:", "text": "{n}|{n}|{n}"}),
        (("variable", "lead"), {"set": " lead:", "text": "{lead}", "condition": '"lead ', "who": "[lead,"}),
        (("clock", "alarm"), {"condition": " alarm ", "tick": "{alarm:", "set": "{alarm:"}),
        (("condition", "calm"), {"condition": " calm "}),
        (("item", "key"), {"condition": ".key ", "give": " key,", "take": "[key]"}),
        (("character", "kit"), {"who": " kit}", "text": "{kit.", "condition": "'kit'"}),
        (("character", "echo"), {"pregens": "[Echo]", "condition": ".echo ", "who": " echo]"}),
        (("foe", "rat"), {"condition": ".rat.", "rules": "[rat,| rat]"}),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_each_use_has_its_role_and_its_span(symbol, uses):
    loaded, symbol = load_bytes(STORY.encode()), Symbol(*symbol)
    assert loaded.diagnostics == ()
    assert marked(loaded, STORY, symbol) == [(role, it) for role, each in uses.items() for it in each.split("|")]
    definition = loaded.index.definition(symbol)
    if symbol.name == "echo":
        assert definition is None
    else:
        assert STORY[loaded.index.span(definition).start :].startswith(f"{symbol.name}:")


def test_a_cursor_leads_to_the_definition():
    index = load_bytes(STORY.encode()).index
    use = index.at("story.yaml", STORY.index("has.key") + 5)
    assert index.span(index.definition(use.symbol)).start == STORY.index("key: }")
    assert index.at("story.yaml", STORY.index("label")) is None


def test_a_condition_from_elsewhere_is_not_indexed():
    loaded = load_bytes(STORY.encode())
    assert loaded.condition(Node("calm", Position("walkthrough.yaml", 1, 1)), Reporter())
    assert len(loaded.index.uses(Symbol("condition", "calm"))) == 1


def test_what_an_alias_repeats_is_listed_once_and_what_is_typed_twice_is_listed_twice():
    text = whole("vars: {n: no}\nscenes: {a: {branch: [{if: &c n}, {if: *c}, {if: n}], end: crew_lost}}")
    assert marked(load_bytes(text.encode()), text, Symbol("variable", "n")) == [("condition", " n}")] * 2


def test_names_are_found_in_a_line_that_error_recovery_quoted():
    text = whole('vars: {n: no}\nscenes:\n  a:\n    text:   "n," she says: \\n {n}.\n    end: crew_lost')
    assert marked(load_bytes(text.encode()), text, Symbol("variable", "n")) == [("text", "{n}")]


def test_a_name_with_no_place_of_its_own_has_no_span():
    index = load_text("vars: {lead: {type: character}}\nscenes: {a: {set: {lead=echo}, end: crew_lost}}").index
    assert [index.span(use) for use in index.uses(Symbol("character", "echo"))] == [None]


def test_a_diagnostic_points_at_the_name_and_not_at_an_earlier_likeness():
    (found,) = load_text('scenes:\n  a:\n    text: "{{\\x6e}} {{n}} {n} {n}"\n    end: crew_lost').diagnostics
    assert (found.at.line, found.at.column, found.at.width) == (3, 27, 3)


NAMES = ["n", "nn", "café", "名"]
PROSE = ["n", "nn", "😀", "é", "{{n}}", "it's", '"so"', "a\\b", "*x*", "a#b", "&n", "\u200e"]
OPENINGS = ["", "'", '"', "|", ">-", "|2 # {n} '", "&anchor # n\n        ", '&anchor "']


def scalar(chance, pieces):
    """`pieces` are words, or (before, name, after). In the YAML that this gives, each name is between ⟦ and ⟧."""
    opening = chance.choice(OPENINGS)
    quote = opening[-1:] if opening in ("'", '"', '&anchor "') else ""

    def typed(text):
        if quote != '"':
            return text.replace("'", "''") if quote else text
        text = unicodedata.normalize(chance.choice(["NFC", "NFD"]), text)
        return "".join(
            f"\\U{ord(it):08x}" if chance.random() < 0.2 else f"\\{it}" if it in '"\\' else it for it in text
        )

    gaps = [" ", "  ", "\n        ", "\n\n        ", *([" \\\n        ", "\\t", "\\n"] if quote == '"' else [])]
    words = (typed(it) if isinstance(it, str) else "{}⟦{}⟧{}".format(*map(typed, it)) for it in pieces)
    body = next(words) + "".join(chance.choice(gaps) + word for word in words)
    return opening + "\n        " * opening.startswith(("|", ">")) + body + quote


@pytest.mark.parametrize("seed", range(60))
def test_spans_are_exactly_where_the_names_were_typed(seed):
    chance = random.Random(seed)
    scenes = ""
    for number in range(4):
        braces = [(chance.choice(["{", "{ ", "*{"]), name, "}*") for name in chance.choices(NAMES, k=3)]
        text = scalar(chance, ["So", *chance.sample([*braces, *PROSE], 9)])
        terms = ["not", ("(", chance.choice(NAMES), ")"), "or", ("", chance.choice(NAMES), "")]
        scenes += f"  - if: {scalar(chance, terms)}\n    text: {text}\n".replace("&anchor", f"&a{number}")
    scenes = scenes.replace("\n  - ", "\n    - ").replace("\n    text", "\n      text")
    variables = ", ".join(f"⟦{name}⟧: no" for name in NAMES)
    source = f"title: 😀\nvars: {{{variables}}}\nstart: ⟦a⟧\nscenes:\n ⟦a⟧:\n   end: ⟦crew_lost⟧\n   text:\n  {scenes}"
    source = unicodedata.normalize(chance.choice(["NFC", "NFD"]), source + "format: 1\nid: x")
    source = source.replace("\n", chance.choice(["\n", "\r\n", "\r"]))
    marks = [at - count for count, at in enumerate(at for at, it in enumerate(source) if it in "⟦⟧")]
    loaded = load_bytes(
        source.replace("⟦", "").replace("⟧", "").encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
    )
    assert loaded.adventure
    spans = sorted(loaded.index.span(it) for each in loaded.index.occurrences.values() for it in each)
    assert [end for span in spans for end in (span.start, span.end)] == marks


@pytest.mark.parametrize("name", sweep(bundled_adventures()))
def test_a_bundled_adventure_still_loads_with_every_name_changed_at_its_spans(name):
    """So each span holds its name, and no use is missing."""
    loaded = load(bundled_adventures()[name])
    index, texts = loaded.index, {str(path): path.read_bytes().decode() for path in loaded.sources.files}
    defined = {symbol: each for symbol, each in index.occurrences.items() if index.definition(symbol)}
    names = {index.span(it): symbol.name for symbol, each in defined.items() for it in each}
    for span, name in sorted(names.items(), reverse=True):
        text = texts[span.file]
        assert text[span.start : span.end] == name
        texts[span.file] = text[: span.end] + "_x" * (name != "crew_lost") + text[span.end :]
    renamed = load_files(texts)
    assert renamed.diagnostics == ()
    assert list(renamed.adventure.scenes) == [f"{name}_x" for name in loaded.adventure.scenes]
