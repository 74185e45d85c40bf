"""Each mistake is reported once, where it is. In the samples, `»` stands just before that place."""

import pytest

from lantern.loader.excerpts import render
from tests.kit import codes, load_text

ENDS = "scenes: {a: {end: crew_lost}}\n"
X = "x: {label: X, end: crew_lost}"
TEST = "test: {skill: recon, success: {end: crew_lost}, failure: %s}"


def scene(block, more=""):
    return f"scenes:\n  a: {block}\n{more}"


def loose(block, more=""):
    return scene(block, more).replace("  a:", "  »a:")


MISTAKES = [
    ("unknown-scene", "start: »b\n" + ENDS),
    ("unknown-scene", scene("{goto: »A}")),
    ("unknown-scene", ENDS + "renamed: {scenes: {old: »gone}}"),
    ("unknown-scene", ENDS + "renamed: {scenes: {old: »old}}"),
    ("unknown-ending", scene("{end: »nope}")),
    ("unknown-name", ENDS + "rules: »gurps"),
    ("unknown-name", ENDS + "pregens: [edda, »ecko]"),
    ("unknown-name", ENDS + "passes_on: [»nope]"),
    ("unknown-name", ENDS + "vars: {v: {start: »shy, options: [coy]}}"),
    ("unknown-name", scene("{call: »nope}")),
    ("unknown-name", scene("{offer: [»nope], end: crew_lost}")),
    ("unknown-name", scene("{pick: »nope, end: crew_lost}")),
    ("unknown-name", scene("{set: {»nope: 1}, end: crew_lost}")),
    ("unknown-name", scene("{tick: {»nope: 1}, end: crew_lost}")),
    ("unknown-name", scene("{take: [»nope], end: crew_lost}")),
    ("unknown-name", scene("\n    text: |\n      One.\n\n      Two »{acter}.\n    end: crew_lost")),
    ("unknown-key", scene("{»gotoo: a}")),
    ("unknown-key", scene("{»label: A, end: crew_lost}")),
    ("unknown-key", scene("{test: {skill: recon, »sucess: {end: crew_lost}, failure: {end: crew_lost}}}")),
    ("unknown-key", "start: a\n»sceens: {a: {end: crew_lost}}"),
    ("missing-key", scene("{choices: {»x: {end: crew_lost}}}")),
    ("missing-key", scene("{choices: {x: {label: X, »needs: true, end: crew_lost}}}")),
    ("missing-key", scene("{branch: [»{}, {if: true}], end: crew_lost}")),
    ("missing-key", scene("{»otherwise: {}, end: crew_lost}")),
    ("missing-key", scene("{text: [»{if: true}], end: crew_lost}")),
    ("missing-key", scene("{table: {»rows: {1-5: {}}}, end: crew_lost}")),
    ("missing-key", ENDS + "vars: {»n: {start: 0}}"),
    ("missing-key", ENDS + "clocks: {»c: {name: C}}"),
    ("missing-key", ENDS + "vars: {v: false}\n»inherits: v"),
    ("wrong-type", ENDS + "format: »0"),
    ("wrong-type", ENDS + "format: »1.0"),
    ("wrong-type", ENDS + "id: »../up"),
    ("wrong-type", ENDS + 'id: »"abc\\n"'),
    ("wrong-type", ENDS + "vars: {n: »0}"),
    ("wrong-type", ENDS + "vars: {n: {start: »4, max: 3}}"),
    ("wrong-type", ENDS + "vars: {n: {min: 4, max: »3}}"),
    ("wrong-type", ENDS + "vars: {»1st: false}"),
    ("wrong-type", ENDS + "vars: {»credits: false}"),
    ("wrong-type", ENDS + "items: {»pry-bar: {}}"),
    ("wrong-type", ENDS + "routines: {»knock:twice: {}}"),
    ("wrong-type", ENDS + "shared_choices: {»in/out: {label: X}}"),
    ("wrong-type", ENDS + "clocks: {c: {size: »3.0}}"),
    ("wrong-type", ENDS + "clocks: {c: {size: »0}}"),
    ("wrong-type", ENDS + "clocks: {c: {size: 2, start: »3}}"),
    ("wrong-type", scene("»Just text")),
    ("wrong-type", scene("{choices: »[one, two]}")),
    ("wrong-type", scene("{choices: {x: {label: X, once: »maybe, end: crew_lost}}}")),
    ("wrong-type", scene("{»goto: }")),
    ("wrong-type", scene("{test: {»skill: , success: , failure: }, end: crew_lost}")),
    ("wrong-type", scene("{test: {skill: »[], success: , failure: }, end: crew_lost}")),
    ("wrong-type", scene("{fight: {foes: »[], won: , lost: }, end: crew_lost}")),
    ("wrong-type", scene("{table: {rows: {»1-7: {}}}, end: crew_lost}")),
    ("conflicting-keys", scene("{goto: a, »end: crew_lost}")),
    ("conflicting-keys", scene("{steps: [], »branch: []}")),
    ("conflicting-keys", scene("{text: [{text: A, »cycle: [B]}], end: crew_lost}")),
    ("conflicting-keys", ENDS + "vars: {v: {options: [a], »max: 3}}"),
    ("duplicate-key", scene(f"{{choices: {{{X}, y: {{label: Y, choices: {{»{X}}}}}}}}}")),
    ("duplicate-key", scene(f"{{choices: {{{X}}}, offer: [»x]}}", f"shared_choices: {{{X}}}")),
    ("duplicate-key", scene("{table: {rows: {1-3: {}, »3-6: {}}}, end: crew_lost}")),
    ("duplicate-key", ENDS + "vars: {v: false}\nclocks: {»v: {size: 1}}"),
    ("duplicate-key", ENDS + "pregens: [edda]\ncrew: {»edda: {name: Edda}}"),
    ("type-mismatch", scene("{set: {v: »3}, end: crew_lost}", "vars: {v: false}")),
    ("type-mismatch", scene("{set: {v: »v > 1}, end: crew_lost}", "vars: {v: {max: 3}}")),
    ("type-mismatch", scene("{add: {»v: 1}, end: crew_lost}", "vars: {v: false}")),
    ("type-mismatch", scene("{add: {»c: 1}, end: crew_lost}", "clocks: {c: {size: 1}}")),
    ("type-mismatch", scene("{tick: {»v: 1}, end: crew_lost}", "vars: {v: {max: 3}}")),
    ("type-mismatch", scene("{pick: »v, end: crew_lost}", "vars: {v: false}")),
    ("recursion", ENDS + "routines: {»r: {call: s}, s: {steps: [{call: r}]}}"),
    ("recursion", ENDS + "clocks: {c: {size: 1, »when_full: {set: {c: 0}, tick: {c: 1}}}}"),
    ("recursion", ENDS + "clocks: {c: {size: 1, »when_full: {call: r}}}\nroutines: {r: {tick: {c: 1}}}"),
    ("recursion", ENDS + "shared_choices: {»x: {label: X, offer: x}}"),
    ("dead-end", loose("{text: Nothing more.}")),
    ("dead-end", loose("")),
    ("dead-end", loose("{pick: {}}")),
    ("dead-end", loose("{hazard: {damage: 2D}}")),
    ("dead-end", loose("{branch: [{if: true, end: crew_lost}]}")),
    ("dead-end", loose("{" + TEST % "{}" + "}")),
    ("dead-end", loose("{call: r}", "routines: {r: {call: s}, s: {}}")),
    ("dead-end", loose("{steps: [{choices: {x: {label: X, once: true, end: crew_lost}}}]}")),
    ("dead-end", loose(f"{{steps: [{{choices: {{{X}}}, otherwise: {{}}}}]}}")),
    ("dead-end", loose("{steps: [{offer: x}]}", "shared_choices: {x: {label: X}}")),
    ("dead-end", scene(f"{{choices: {{{X}}}, »otherwise: {{}}}}")),
]


@pytest.mark.parametrize(("code", "marked"), MISTAKES)
def test_mistake(code, marked):
    before = marked[: marked.index("»")].split("\n")
    loaded = load_text(marked.replace("»", ""))
    assert [(found.code, found.at.line, found.at.column) for found in loaded.diagnostics] == [
        (code, len(before), len(before[-1]) + 1)
    ]
    assert loaded.diagnostics[0].help
    assert loaded.adventure is None


@pytest.mark.parametrize(
    "text",
    [
        scene("{" + TEST % "{goto: a}" + "}"),
        scene("{branch: [{if: true, goto: a}, {end: crew_lost}]}"),
        scene("{steps: [{end: crew_lost}, {}]}"),
        scene("{call: r}", "routines: {r: {call: s}, s: {goto: a}}"),
        scene(f"{{steps: [{{choices: {{{X}, y: {{label: Y, once: true, goto: a}}}}}}]}}"),
        ENDS + "clocks: {c: {size: 1, when_full: {tick: {c: -1}}}}",
        ENDS + "vars: {café: no, harmed: {start: yes}, anyone: {options: [1, no]}}",
        ENDS + "rules: Star-Heist",
    ],
)
def test_no_mistake(text):
    assert codes(text) == []


def test_all_mistakes_come_in_one_run():
    assert codes("""
        scenes:
          a:
            txet: Hello
            choises:
              x: {label: X, goto: chekpoint}
              y: {label: Y, if: sean, once: 3}
              z: {test: {skill: rekon, success: {}, failure: {}}}
          checkpoint: {text: Nothing more.}
        """) == [
        *("unknown-key", "unknown-key", "unknown-scene", "unknown-name"),
        *("wrong-type", "missing-key", "unknown-skill", "dead-end"),
    ]


def test_a_diagnostic_quotes_its_line():
    loaded = load_text("scenes:\n  checkpoint: {text: 冷, goto: chekpoint}")
    assert render(loaded.diagnostics, loaded.sources).partition("story.yaml")[2] == (
        ':2:31: error[unknown-scene] there is no scene "chekpoint"\n'
        "    2 |   checkpoint: {text: 冷, goto: chekpoint}\n"
        '      |                                ^^^^^^^^^ did you mean "checkpoint"?'
    )


def test_a_message_never_holds_a_long_value():
    loaded = load_text(scene(f"{{text: {'x' * 5000}, credits: {'y' * 5000}, {'z' * 900}: 1}}"))
    assert len(loaded.diagnostics) == 2
    assert max(map(len, render(loaded.diagnostics, loaded.sources).split("\n"))) < 250


def test_another_systems_key_is_named_as_such():
    (diagnostic,) = load_text("rules: star_heist\n" + scene("{life: {}, end: crew_lost}")).diagnostics
    assert "belongs to the wanderer rules" in diagnostic.help


def test_a_rename_is_followed_to_its_last_name():
    loaded = load_text(ENDS + "renamed: {scenes: {first: second, second: a}}")
    assert loaded.adventure.renamed == {"scenes": {"first": "a", "second": "a"}}


@pytest.mark.parametrize("guess", ["true", "any", "player"])
def test_a_guess_at_picking_anyone_is_shown_the_way(guess):
    (diagnostic,) = load_text(scene(f"{{pick: {guess}, end: crew_lost}}")).diagnostics
    assert "`pick: {}`" in diagnostic.help
    assert (
        codes(scene("{set: {player: actor}, pick: player, end: crew_lost}", "vars: {player: {type: character}}")) == []
    )


def test_an_unknown_name_is_offered_the_authors_own_names_or_a_near_fact():
    helps = [
        load_text(scene(f'{{text: "{{{name}}}", end: crew_lost}}')).diagnostics[0].help for name in ("zz", "harmd")
    ]
    assert helps == ["choose from actor or credits", 'did you mean "harmed"?']
