"""Files as writers type and save them."""

import pytest

from lantern.loader.diagnostics import REST_UNCHECKED
from lantern.loader.excerpts import render
from tests.kit import DATA, Play, codes, load_bytes, load_text, playable, whole

SCENE = """
scenes:
  a:
    text: %s
    end: done
endings: {done: }
"""
NIGHT_SHIFT = (DATA / "night_shift.yaml").read_text()


@pytest.mark.parametrize("typed", ["No", "on", "12:30", "1.10", "007", "2024-02-30", "null", "~", "0x1F", "1e3", "="])
def test_text_is_as_typed(typed):
    assert Play(SCENE % typed).narration == typed


def test_ids_that_yaml_would_take_for_flags_or_numbers():
    game = Play("""
        scenes:
          1:
            choices:
              yes: {label: Yes, once: YES}
              on: {label: No, once: no}
              007: {label: Turn to 12, goto: 12}
          12: {end: 400}
        endings: {400: {title: 400}}
        """)
    assert [(option.id, option.label) for option in game.prompt.options[:2]] == [("yes", "Yes"), ("on", "No")]
    assert list(game.choose("yes", "on").options) == ["on", "007"]
    assert game.choose("007").state.ending == "400"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Room #3 is locked", "lost-text"),
        ("#3 is locked", "lost-text"),
        ("[Strength]", "lost-text"),
        ("Holt says: go", "yaml-syntax"),
        ("Look:", "yaml-syntax"),
        ('"Go," he says', "yaml-syntax"),
        ("[Strength] Lift it", "yaml-syntax"),
        ("{actor} runs", "yaml-syntax"),
        ("{actor}", "wrong-type"),
        ("*Run*, she says", "yaml-syntax"),
        ("*Run", "yaml-syntax"),
        ("@noon", "yaml-syntax"),
        ("- and then", "yaml-syntax"),
        ("'Tis cold", "yaml-syntax"),
        ("'Tis cold\n    note: it's late", "yaml-syntax"),
        ("&c and more", "unused-anchor"),
        ("! Run", "yaml-syntax"),
        ("!!python/object/apply:os.getcwd x", "yaml-syntax"),
        ("[one, Holt says: go]", "unknown-key"),
        ("[one, {actor}]", "unknown-key"),
    ],
)
def test_text_that_needs_quotes_is_told_so_on_its_own_line(typed, code):
    (diagnostic,) = load_text(SCENE % typed).diagnostics
    assert (diagnostic.code, diagnostic.at.line) == (code, 3)
    assert "quote it or use `|`" in diagnostic.help


@pytest.mark.parametrize("typed", ["Room # a comment", '"Room #3"', "Room#3", "Room\n    credits: 1 #todo"])
def test_real_comments_are_not_flagged(typed):
    assert codes(SCENE % typed) == []


def test_a_comma_in_braces_makes_a_stray_key():
    (diagnostic,) = load_text("scenes: {a: {text: Wait, then run, end: crew_lost}}").diagnostics
    assert (diagnostic.code, diagnostic.at.column) == ("unknown-key", 26)
    assert "quote it" in diagnostic.help


def test_a_key_twice_names_both_lines():
    (diagnostic,) = load_text(SCENE % "one\n    text: two").diagnostics
    assert diagnostic.code == "duplicate-key"
    assert "line 3 and at line 4" in diagnostic.message


@pytest.mark.parametrize(
    ("indent", "name"),
    [
        ("\t", "tab"),
        ("  \t", "tab"),
        ("\xa0" * 4, "non-breaking"),
        ("  \xa0\xa0", "non-breaking"),
        ("    \u3000", "ideographic"),
    ],
)
@pytest.mark.parametrize("key", ["text", "end"])
def test_odd_indentation_is_named(indent, name, key):
    (diagnostic,) = load_text((SCENE % "Hello").replace(f"    {key}", indent + key)).diagnostics
    assert (diagnostic.code, diagnostic.at.line) == ("yaml-syntax", 3 if key == "text" else 4)
    assert name in diagnostic.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    text = whole(SCENE % "|\n      Café\n\n      crème\n    note: Room #3").replace("\n", newline)
    loaded = load_bytes(text.encode(encoding))
    assert Play(playable(loaded)).narration == "Café\ncrème"
    assert "    7 |     note: Room #3\n      |                ^^" in render(loaded.diagnostics, loaded.sources)


def test_windows_1252_is_named_with_its_line():
    (diagnostic,) = load_bytes(whole(SCENE % "Café au lait").encode("cp1252")).diagnostics
    assert (diagnostic.at.line, diagnostic.message, diagnostic.help) == (
        3,
        "this file is not UTF-8",
        "save it as UTF-8",
    )


@pytest.mark.parametrize(
    ("before", "after"), [("---\n", ""), ("", "---\n"), ("", "...\n"), ("%YAML 1.2\n---\n", "---\n# end")]
)
def test_document_marks_are_accepted(before, after):
    assert load_bytes((before + NIGHT_SHIFT + after).encode()).diagnostics == ()


def test_a_second_document_is_not_dropped_in_silence():
    assert [found.code for found in load_bytes(f"{NIGHT_SHIFT}---\nscenes: {{}}".encode()).diagnostics] == [
        "yaml-syntax"
    ]


@pytest.mark.parametrize("data", [b"", b"\n\n", b"# nothing\n", b"---\n", b"\xef\xbb\xbf"])
def test_an_empty_file(data):
    assert [found.code for found in load_bytes(data).diagnostics] == ["empty-file"]


@pytest.mark.parametrize("empty", ["", "{}", "null", "~"])
def test_an_empty_value_is_an_empty_block(empty):
    assert (
        codes(
            f"scenes:\n  a:\n    test:\n      skill: recon\n      success: {empty}\n      failure:\n    end: crew_lost"
        )
        == []
    )


def test_anchors_aliases_and_merges():
    game = Play("""
        scenes:
          a:
            choices:
              one: &knock {label: Knock, text: &reply Nobody comes., once: true}
              two: {<<: *knock, label: Knock again}
              three: *knock
              four: {label: Shout, text: *reply}
        """)
    assert [option.label for option in game.prompt.options] == ["Knock", "Knock again", "Knock", "Shout"]
    assert [game.choose(choice).narration for choice in ("two", "four")] == ["Nobody comes."] * 2
    assert list(game.options) == ["one", "three", "four"]


@pytest.mark.parametrize("typed", ['"\\e[2J{\u202enope}" \u202e', "\x1b[2J", '"x"\n    "\\e[2J\\n\\x9b": 1'])
def test_control_characters_never_reach_a_diagnostic(typed):
    loaded = load_text(SCENE % typed)
    assert loaded.diagnostics
    for diagnostic in loaded.diagnostics:
        shown = render([diagnostic], loaded.sources)
        assert all(line.startswith("      |") for line in shown.split("\n")[2:])
        assert all(character.isprintable() for character in shown.replace("\n", ""))


@pytest.mark.parametrize("key", ["format", "title", "text", "end"])
def test_a_non_breaking_space_after_a_colon_is_named(key):
    text = whole(SCENE % "Hello").replace(f"{key}: ", f"{key}:\xa0")
    for typed in (text, NIGHT_SHIFT.replace(f"{key}: ", f"{key}:\xa0", 1)):
        (diagnostic,) = load_bytes(typed.encode()).diagnostics
        assert diagnostic.at.line == typed[: typed.index("\xa0")].count("\n") + 1
        assert "non-breaking" in diagnostic.message


@pytest.mark.parametrize("typed", [f"```yaml\n{NIGHT_SHIFT}```\n", f"{NIGHT_SHIFT}```\n"])
def test_a_markdown_fence_is_named(typed):
    (diagnostic,) = load_bytes(typed.encode()).diagnostics
    assert "Markdown" in diagnostic.message


def test_a_colon_against_a_bracket_is_named():
    (diagnostic,) = load_text("scenes: {a: {end: done}}\nendings: {done:}").diagnostics
    assert (diagnostic.at.line, "needs a space" in diagnostic.message) == (2, True)


def test_a_non_breaking_space_inside_text_is_text_but_not_in_a_listed_key():
    assert codes(SCENE % "Holt:\xa0go") == []
    assert codes(SCENE % "\n      - text:\xa0Go") == ["yaml-syntax"]


UNQUOTED = """
scenes:
  a:
    title: Act 1: The Door
    text:
      - "Gone," she says. "Ring and
        groom: both."
      - text: {actr} knocks.
        if: true
    choices:
      go:
        label: *Run*, now
        goto: nowhere
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_without_its_quotes_hides_no_other_mistake(encoding):
    loaded = load_bytes(whole(UNQUOTED).replace("\n", "\r\n").encode(encoding))
    assert [(found.at.line, found.code) for found in loaded.diagnostics] == [
        (3, "yaml-syntax"),
        (5, "yaml-syntax"),
        (7, "yaml-syntax"),
        (7, "unknown-name"),
        (11, "yaml-syntax"),
        (12, "unknown-scene"),
    ]
    assert loaded.adventure is None


def test_a_scene_whose_layout_is_in_doubt_is_passed_over_and_that_is_said():
    loaded = load_text("""
        scenes:
          a: {goto: nowhere}
          b:
            text: Hello.
           goto: c
          c: {goto: b, give: nothing}
    """)
    assert [(found.at.line, found.code) for found in loaded.diagnostics] == [
        (2, "unknown-scene"),
        (5, "yaml-syntax"),
        (6, "unknown-name"),
    ]
    assert loaded.diagnostics[1].help.endswith("Lines 3 to 5 were not checked.")


def test_where_reading_cannot_go_on_that_is_said():
    (found,) = load_text("format: 1\n id: [a\nscenes: {a: {goto: nowhere}}").diagnostics
    assert found.help.endswith(REST_UNCHECKED)


@pytest.mark.parametrize("fault", ["text: a: b", "text: a\n     goto: s0", "text: [a"])
def test_every_one_of_many_faults_is_reported(fault):
    scenes = "".join(f"  s{n}:\n    {fault}\n    end: crew_lost\n" for n in range(150))
    assert codes(f"scenes:\n{scenes}") == ["yaml-syntax"] * 150


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("goto: a", ["key-in-text"]),
        ("give: [key]", ["key-in-text"]),
        ("choices:\n        x:", ["key-in-text"]),
        ("end: he never wrote again.", []),
        ("end: silence.", []),
        ("price: 5", []),
    ],
)
def test_a_key_indented_into_the_text_is_noticed(line, found):
    assert codes(SCENE % f"|\n      It came to an\n      {line}") == found


def test_rich_text_is_named():
    (diagnostic,) = load_bytes(b"{\\rtf1\\ansi\n{\\fonttbl}\nformat: 1\\\nid: x}").diagnostics
    assert (diagnostic.at.line, diagnostic.message) == (1, "this file was saved as rich text")


def test_a_key_that_is_too_far_in_names_the_line_above():
    (diagnostic,) = load_text(SCENE % "Hello\n      once: true").diagnostics
    assert (diagnostic.at.line, diagnostic.help.startswith("line 3 has its value")) == (4, True)


def test_a_file_is_parsed_again_only_so_often(monkeypatch):
    monkeypatch.setattr("lantern.loader.limits._MOST_REPARSED", 0)
    monkeypatch.setattr("lantern.loader.syntax.recovery._REPARSES", 0)
    found = load_text("scenes:\n" + "".join(f"  s{n}:\n    text: a: b\n" for n in range(9))).diagnostics
    assert ([fault.at.line for fault in found], found[-1].help.endswith(REST_UNCHECKED)) == ([3, 5], True)
