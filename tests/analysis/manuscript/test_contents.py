"""What is in a manuscript, where it comes, and how it is counted."""

import pytest

from lantern.analysis.manuscript.contents import entries_of
from lantern.analysis.manuscript.counting import words_by_file
from tests.analysis.manuscript.reading import lines_in, manuscript, texts_of
from tests.kit import load_files, load_text, whole

END = "rules: none\nendings: {e: }\n"


def test_a_small_story_in_full():
    story = """
        scenes:
          hall:
            title: The Hall
            text:
              - "*Cold*. {gold} {gold: coin|coins}."
              - {if: gold > 1, text: They clink.}
            choices:
              jump:
                label: Jump
                once: true
                roll: {dice: 2D6, at_least: 7, success: {end: out}, failure: {label: A fall, text: Ow.}}
              leave: {label: Leave, end: out}
        endings: {out: {title: Out}}
        vars: {gold: {max: 9}}
        rules: none
    """
    assert manuscript(story).partition("## The story\n\n")[2] == (
        "### The Hall `hall · story.yaml:3`\n\n"
        "*Cold*. `{gold}` {`gold`: coin|coins}. `story.yaml:5`\n\n"
        "`If gold > 1` They clink. `story.yaml:6`\n\n"
        "**› Jump** `once · story.yaml:9`\n\n"
        "> `Success → ending out`\n>\n"
        "> `Failure` A fall `story.yaml:11`\n>\n"
        "> > Ow. `story.yaml:11`\n\n"
        "**› Leave** `→ ending out · story.yaml:12`\n\n"
        "## Endings\n\n"
        "### Out `out · story.yaml:13`\n\n"
        "## Words\n\n"
        "| File         | Words |\n| ------------ | ----: |\n| `story.yaml` |    14 |\n| Total        |    14 |\n"
    )


def test_each_paragraph_has_its_own_line_however_it_is_written():
    story = r"""
        scenes:
          a:
            text:
              - |
                Again.

                Again.
              - >
                One
                line.


                Folded.
              - "\u00c9\tescaped.\n\nSame line.

                Quoted."
              - Plain.

                And more.
              - verse: |
                  Up
                    and up.

                  Down.
            end: e
        rules: none
        endings: {e: }
    """
    assert [(it.text, it.line) for it in lines_in(manuscript(story))[1:]] == [
        *[("Again.", 5), ("Again.", 7), ("One line.", 9), ("Folded.", 13), ("É escaped.", 14), ("Same line.", 14)],
        *[("Quoted.", 16), ("Plain.", 17), ("And more.", 19), ("Up\n\xa0\xa0and up.", 21), ("Down.", 24)],
    ]


def test_a_block_is_in_the_order_in_which_it_runs():
    story = """
        scenes:
          a:
            end: e
            choices:
              go:
                roll: {failure: {text: I}, success: {text: H}, dice: D6, at_least: 3, task: G}
                tick: {doom: 1}
                note: E
                text: D
                why: C
                needs: doom < 1
                label: B
            text: A
        clocks: {doom: {size: 1, hidden: true, name: Unseen, when_full: {text: F}}}
        rules: none
        endings: {e: }
    """
    assert "".join(texts_of(story)) == "ABCDEFGHI"


def test_what_is_shared_comes_once_where_it_is_first_met():
    story = """
        endings: {late: {title: M}, e: {title: L}, never: {title: R}}
        items: {lamp: {description: O, name: N}}
        routines: {unused: {text: P}, drip: {text: B}}
        shared_choices: {wave: {label: E}}
        decks: {night: {otherwise: {text: D}, cards: {owl: {once: true, text: C}}}}
        foes: {ogre: {name: H, damage: 1D, hits: 1, says: {down: I}}, idle: {name: S, damage: 1D, hits: 1}}
        start: a
        scenes:
          lost: {text: Q, end: never}
          b:
            steps: [{call: drip}, {draw: night}, {offer: [wave]}]
            goto: c
          c:
            fight: {won: {text: K, end: e}, lost: {end: late}, objective: G, foes: [ogre], actions: {x: {label: J}}}
            end: e
          a:
            steps: [{text: A}, {call: drip}, {draw: night}, {offer: [wave]}, {text: F}]
            goto: b
    """
    text = manuscript(story)
    told, _, strays = text.partition("## What nothing leads to")
    assert "".join(it.text for it in lines_in(told)[1:]) == "ABCDEFGHIJKLMNO"
    assert sorted(it.text for it in lines_in(strays)) == list("PQRS")
    assert all(it in text for it in ("Routine drip, as above", "Cards of night, as above", "as above: wave"))


def test_an_alias_is_read_once_and_words_that_are_typed_twice_are_read_twice():
    story = """
        start: a
        scenes:
          b:
            text: &wind "Wind.\\n\\nRain."
            choices: &menu {go: &go {label: Go, text: Gone., end: e}}
          c: {text: [Twice., Twice.], choices: {run: {<<: *go, label: Run}, on: {label: On, goto: d}}}
          d: {text: *wind, choices: *menu}
          a: {text: *wind, choices: {left: {label: Left, goto: b}, right: {label: Right, goto: c}}}
        rules: none
        endings: {e: }
    """
    assert texts_of(story) == ["Wind.", "Rain.", "Left", "Right", "Go", "Gone.", "Twice.", "Twice.", "Run", "On"]
    assert manuscript(story).count("same as story.yaml:4") == 2


def test_only_what_the_author_typed_for_a_player_is_a_line():
    story = """
        author: Ann
        currency: [crown, crowns]
        items: {old_key: {description: Rusty.}}
        vars: {mood: {options: [calm, cross], show: bar}, secret: {max: 1, name: Unseen}}
        crew: {kit: {name: Kit}, twin: {name: Kit}, nameless: {}}
        scenes:
          a:
            ask: {label: Who?, answers: {tide: {accepts: [the tide], text: Yes.}}}
            end: e
        rules: none
        endings: {e: }
    """
    assert texts_of(story) == ["Ann", "Who?", "Yes.", "Kit", "Kit", "Rusty.", "crown", "crowns"]


def test_an_arm_with_nothing_to_read_is_left_out_and_the_next_still_makes_sense():
    arms = "[{if: x, set: {x: false}}, {text: No.}]"
    assert "`Unless x` No." in manuscript(f"vars: {{x: true}}\nscenes: {{a: {{branch: {arms}, end: e}}}}\n{END}")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("*One* **two** - three.", 3),
        ("You have {n + 1} {n: gold coin|gold coins}.", 6),
        ("{you.They} go{you.s} {n > 1: far {n > 2: away}}", 3),
        ("雨が降っている。", 4),
    ],
)
def test_words_are_what_a_player_reads(text, count):
    story = f"vars: {{n: {{max: 9}}, you: {{type: pronouns}}}}\nscenes: {{a: {{text: '{text}', end: e}}}}\n{END}"
    assert words_by_file(entries_of(load_text(story))) == {"story.yaml": count + 1}  # With the title.


def test_words_are_counted_by_file_and_paths_start_from_the_adventures_folder():
    main = whole(f"include: [acts/*.yaml]\nstart: a\nscenes: {{a: {{text: One two., goto: b}}}}\n{END}")
    files = {"/home/ann/tale/adventure.yaml": main, "/home/ann/tale/acts/2.yaml": "scenes: {b: {text: Three., end: e}}"}
    loaded = load_files({name: text.encode() for name, text in files.items()})
    assert words_by_file(entries_of(loaded)) == {"acts/2.yaml": 1, "adventure.yaml": 3}
    assert "ann" not in manuscript(loaded)


@pytest.mark.slow
def test_long_chains_of_scenes_and_of_routines():
    size = 20_000
    scenes = "".join(f"  s{n}: {{text: S{n}, goto: s{n + 1}}}\n" for n in reversed(range(size)))
    routines = "".join(f"  r{n}: {{text: R{n}, call: r{n + 1}}}\n" for n in range(size))
    story = f"start: s0\nscenes:\n{scenes}  s{size}: {{call: r0, end: e}}\nroutines:\n{routines}  r{size}:\n{END}"
    assert texts_of(story) == [f"{kind}{n}" for kind in "SR" for n in range(size)]
