"""A PO file as people and their tools really save it, and as they break it."""

import codecs
import unicodedata
from random import Random

import polib
import pytest

from lantern.story.text import plain
from tests.translating import blank, filled, with_file

STORY = """
rules: none
currency: [coin, coins]
vars: {keys: {start: 2, max: 9}}
scenes:
  gate:
    title: Gate
    text: "You have {keys} {keys: key|keys}."
    choices: {go: {label: Go, add: {keys: 1}, end: home}}
endings: {home: {title: Home}}
"""
ENTRY = 'msgctxt "scenes.gate.title"\nmsgid "Gate"\nmsgstr "Entrée"\n'
KEYS = 'msgctxt "scenes.gate.text"\nmsgid "You have {keys} {keys: key|keys}."\n'


def faults(content, code="fr"):
    return [(it.code, it.at.line, it.at.column) for it in with_file(STORY, content, code).diagnostics]


@pytest.mark.parametrize(
    "content",
    [
        ENTRY,
        ENTRY.rstrip(),
        ENTRY.replace("\n", "\r\n"),
        ENTRY.replace("\n", "\r"),
        ENTRY.replace("\n", "  \n\n"),
        codecs.BOM_UTF8 + ENTRY.encode(),
        ENTRY.encode("utf-16"),
        unicodedata.normalize("NFD", ENTRY),
        ENTRY.replace('"Entrée"', '""\n"Ent"\n  "rée"'),
        ENTRY.replace('msgstr "', 'msgstr"').replace("msgid ", "msgid\t"),
        f"#a comment\n#.hint\n#:file:1\n{ENTRY}# and one to end with",
        f'{ENTRY}\n#, fuzzy\n#~| msgid "Old"\n#~ msgid "Older"\n#~ msgstr "Vieux"\n',
        f'#~ msgid "Older"\n#~ msgstr "Vieux"\n\n{ENTRY}',
        f'msgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET\\n"\n\n{ENTRY}',
        ENTRY.partition("\n")[2],
        ENTRY.replace("scenes.gate", "scenes.renamed_since"),
    ],
)
def test_each_way_of_saving_it_reads_the_same(content):
    loaded = with_file(STORY, content)
    assert (loaded.diagnostics, loaded.adventure.scenes["gate"].title) == ((), "Entrée")


@pytest.mark.parametrize("content", ["", "\n", "# Nothing yet", f"#, fuzzy\n{ENTRY}", ENTRY.replace("Entrée", " ")])
def test_a_line_that_is_missing_blank_or_fuzzy_is_in_the_original(content):
    assert with_file(STORY, content).adventure.scenes["gate"].title == "Gate"


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (ENTRY.replace('Entrée"', "Entrée"), 3, "no closing quotation mark"),
        (ENTRY.replace('"Entrée"', "Entrée"), 3, "straight quotation mark"),
        (ENTRY.replace('"Entrée"', "“Entrée”"), 3, "straight quotation mark"),
        (ENTRY.replace("Entrée", 'L"entrée"'), 3, "goes on after"),
        (ENTRY.replace("Entrée", "A\\B"), 3, "backslash"),
        (ENTRY.replace("msgstr", "msgtsr"), 3, "no part of an entry"),
        (ENTRY.replace('msgstr "Entrée"\n', ""), 2, "ends before"),
        (ENTRY.replace('msgid "Gate"\n', ""), 2, "cannot follow"),
        (ENTRY + 'msgstr "Porte"\n', 4, "cannot follow"),
        (ENTRY + "<<<<<<< HEAD\n", 4, "no part of an entry"),
        ('"stray"\n' + ENTRY, 1, "out of place"),
        (ENTRY + ENTRY, 6, "at line 3 too"),
        (ENTRY.encode("cp1252"), 3, "not UTF-8"),
        (b"\xde\x12\x04\x00\0\0\0".replace(b"\xde", b"a"), 1, "not UTF-8"),
        (f'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=open(n);\\n"\n{ENTRY}', 3, "Plural-Forms"),
    ],
)
def test_a_broken_file_has_an_error_at_its_line(content, line, words):
    loaded = with_file(STORY, content)
    [fault] = loaded.diagnostics
    assert (loaded.adventure, fault.code, fault.at.line) == (None, "bad-translation", line)
    assert words in fault.message and fault.at.file.endswith("fr.po")


def test_an_unknown_name_is_pointed_at_even_in_a_string_of_several_lines():
    assert faults(KEYS + 'msgstr "Vous avez {clés}."') == [("unknown-name", 3, 19)]
    assert faults(KEYS + 'msgstr ""\n"Vous \\"avez\\" "\n"{keys} {clés}."') == [("unknown-name", 5, 9)]


def test_braces_in_a_title_are_a_warning():
    assert faults(ENTRY.replace("Entrée", "La {porte}")) == [("braces-in-text", 3, 12)]


def test_a_number_has_two_forms_or_all_of_its_languages():
    assert faults(KEYS + 'msgstr "{keys: ключ|ключа|ключей}"', "ru") == []
    assert faults(KEYS + 'msgstr "{keys: a|b|c|d}"', "ru") == [("bad-condition", 3, 9)]
    assert faults(KEYS + 'msgstr "{keys: a|b|c}"', "de") == [("bad-condition", 3, 19)]
    assert faults('msgctxt "currency"\nmsgid "coin|coins"\nmsgstr "a|b|c|d"', "ru") == [("wrong-type", 3, 8)]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("{nom}", "unknown-name"),
        ("{item.__class__}", "unknown-name"),
        ("{0}", "unknown-name"),
        ("{item:>999999999}", "bad-translation"),
        ("{item.gender:a}", "bad-translation"),
        ("{item", "bad-translation"),
    ],
)
def test_one_of_the_engines_lines_inserts_only_what_its_english_does(words, code):
    assert faults(f'msgctxt "lantern"\nmsgid "Gained: {{item}}."\nmsgstr "{words}"', "de") == [(code, 3, 9)]


def test_a_value_may_be_told_in_another_way_but_not_dropped():
    assert faults(KEYS + 'msgstr "Vous avez {keys: une clé|des clés}."') == []
    assert faults(KEYS + 'msgstr "Vous avez (keys) clés."') == [("lost-insertion", 3, 8)]


def test_two_commands_cannot_have_one_word_and_a_set_of_pronouns_has_five_forms():
    typed = 'msgctxt "lantern: typed"\nmsgid "{}"\nmsgstr "{}"\n'
    assert faults(typed.format("undo", "zurück") + typed.format("back", "Zuruck"), "de") == [("bad-translation", 6, 8)]
    pronouns = 'msgctxt "lantern"\nmsgid "she|her|her|hers|herself"\nmsgstr "sie|ihr"'
    assert faults(pronouns, "de") == [("bad-translation", 3, 8)]


def test_a_translators_text_cannot_move_the_cursor():
    title = with_file(STORY, ENTRY.replace("Entrée", "a\x1b[2J\u202eb\\nc\u2067")).adventure.scenes["gate"].title
    assert title == "a[2Jb c"


def test_a_paragraph_may_become_two():
    [passage] = with_file(STORY, KEYS + 'msgstr "Un.\\n\\n*Deux*."').adventure.scenes["gate"].block.text
    assert [plain(it.fixed) for it in passage.variants[0]] == ["Un.", "Deux."]


def test_a_file_that_was_wrapped_by_another_tool_reads_the_same():
    words = "Un titre " + "très " * 40 + "long"
    wrapped = str(polib.pofile(filled(blank(STORY), {"Gate": words}), wrapwidth=30))
    assert with_file(STORY, wrapped).adventure.scenes["gate"].title == words


def test_no_damage_to_a_file_raises():
    chance, sound = Random(1), filled(blank(STORY), {"Gate": "Entrée", "Go": "Aller {keys}"}).splitlines()
    sound += [
        'msgctxt "lantern"',
        'msgid "{n} more"',
        'msgid_plural "{n} more"',
        *(f'msgstr[{n}] "{{n}}"' for n in range(3)),
    ]
    scraps = [
        '"',
        "#~ ",
        "#| ",
        "#~| ",
        "#, ",
        "msgid ",
        '"x"',
        "msgstr[9] ",
        "{",
        "\\",
        "\n",
        '#~ "x"\n',
        '#| "x"\n',
        "",
    ]
    outcomes = set()
    for _ in range(200):
        lines = [*sound]
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(lines))
            lines[at] = chance.choice([chance.choice(scraps) + lines[at], lines[at][:-1], "", chance.choice(lines)])
        outcomes.add(with_file(STORY, "\n".join(lines)).adventure is None)
    assert outcomes == {True, False}
