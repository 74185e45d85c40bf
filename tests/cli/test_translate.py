"""`lantern translate`, and what `validate` and `play` make of the file that it writes."""

import json
from pathlib import Path

import polib
import pytest

from tests.kit import whole
from tests.translating import fill

STORY = """
rules: none
summary: A short walk.
vars: {wet: false}
items: {old_key: }
scenes:
  gate:
    title: Gate
    text: |
      The gate is shut,
      and the rain is coming on.

      Nobody answers the bell.
    choices:
      wait: {label: Wait, set: {wet: true}, give: old_key, note: It rained., goto: yard}
      go: {label: Leave, end: home}
  yard:
    text: "You are {wet: wet|dry}."
    choices: {go: {label: Leave, end: home}}
endings: {home: }
"""
RAIN = "The gate is shut, and the rain is coming on."
FILE = Path("story/translations/fr.po")


def entries(path=FILE):
    return polib.pofile(str(path))


@pytest.fixture
def begun(lantern, story):
    assert lantern("translate", story(STORY), "fr").status == 0
    fill(FILE, {RAIN: "Il va pleuvoir.", "Gate": "Portail", "Wait": "Attendre", "It rained.": "Il a plu."})


def test_it_writes_each_line_that_a_player_can_read_with_its_place(lantern, story):
    result = lantern("translate", story(STORY), "fr")
    assert "fr: 0 of 12 lines translated (0%)" in result.out
    assert [(it.msgctxt, it.msgid) for it in entries()] == [
        ("summary", "A short walk."),
        ("items.old_key.name", "Old key"),
        ("scenes.gate.title", "Gate"),
        ("scenes.gate.text", RAIN),
        ("scenes.gate.text", "Nobody answers the bell."),
        ("scenes.gate.choices.wait.label", "Wait"),
        ("scenes.gate.choices.wait.note", "It rained."),
        ("scenes.gate.choices.go.label", "Leave"),
        ("scenes.yard.text", "You are {wet: wet|dry}."),
        ("scenes.yard.choices.go.label", "Leave"),
        ("endings.home.title", "Home"),
        ("title", "Sample"),
    ]
    assert entries()[2].occurrences == [("adventure.yaml", "7")]


def test_updating_an_unedited_story_changes_nothing(lantern, begun):
    before = FILE.read_bytes()
    assert lantern("translate", "story", "FR").out.startswith("Updated")
    assert FILE.read_bytes() == before


def test_a_changed_line_is_fuzzy_and_shows_in_the_original_until_it_is_checked(lantern, story, begun):
    story(STORY.replace("is shut", "is locked").replace("label: Wait", "label: Shelter"))
    assert "lacks 2 lines" in lantern("validate", "story").out
    assert "2 of 12 lines translated (16%), 2 fuzzy" in lantern("translate", "story", "fr").out
    fuzzy = [(it.previous_msgid, it.msgstr) for it in entries().fuzzy_entries()]
    assert fuzzy == [(RAIN, "Il va pleuvoir."), ("Wait", "Attendre")]
    assert "The gate is locked" in lantern("play", "story", "--language", "fr").out
    story(STORY)
    assert "4 of 12 lines translated (33%)\n" in lantern("translate", "story", "fr").out


def test_a_line_that_moves_keeps_its_translation_and_one_that_goes_is_kept_for_its_return(lantern, story, begun):
    FILE.write_text(FILE.read_text("utf-8").replace("#: adventure.yaml:7\n", "# Not porte.\n"), "utf-8")
    story(STORY.replace("  gate:", "  portal:").replace("    title: Gate\n", ""))
    assert "Il va pleuvoir." in lantern("play", "story", "--language", "fr").out
    assert "3 of 13 lines translated (23%)\n" in lantern("translate", "story", "fr").out
    assert [(it.msgstr, it.tcomment) for it in entries().obsolete_entries()] == [("Portail", "Not porte.")]
    story(STORY)
    lantern("translate", "story", "fr")
    assert (entries().find("Gate").msgstr, entries().find("Gate").tcomment) == ("Portail", "Not porte.")
    assert entries().obsolete_entries() == []


def test_a_copy_of_a_translated_line_is_given_its_translation_to_check(lantern, story, begun):
    story(STORY.replace("{go: {label: Leave, end: home}}", "{go: {label: Wait, end: home}}"))
    lantern("translate", "story", "fr")
    assert [(it.msgctxt, it.msgstr) for it in entries().fuzzy_entries()] == [
        ("scenes.yard.choices.go.label", "Attendre")
    ]


def test_one_line_can_be_translated_in_two_ways(lantern, begun):
    file = entries()
    for entry, words in zip((it for it in file if it.msgid == "Leave"), ("Partir", "Sortir"), strict=True):
        entry.msgstr = words
    file.save()
    shown = lantern("play", "story", "--language", "fr", typed="1\n").out
    assert shown.index("2. Partir") < shown.index("You are wet.") < shown.index("1. Sortir")


def test_a_broken_file_is_left_as_it_was_and_stops_only_its_own_language(lantern, begun):
    FILE.write_text(broken := FILE.read_text("utf-8").replace('"Portail"', '"Portail'), "utf-8")
    line = broken.splitlines().index('msgstr "Portail') + 1
    for words in (("translate", "story", "fr"), ("validate", "story"), ("play", "story", "--language", "fr")):
        result = lantern(*words)
        assert result.status == 1 and f"fr.po:{line}:8: error[bad-translation]" in result.out + result.err
    assert FILE.read_text("utf-8") == broken
    assert lantern("play", "story").status == 0


def test_validate_says_how_much_is_translated(lantern, begun):
    assert lantern("validate", "--strict", "story").out.endswith("\n  fr: 4 of 12 lines translated (33%)\n")
    [report] = json.loads(lantern("validate", "story", "--format", "json").out)["adventures"]
    assert [(it["language"], it["translated"], it["lines"]) for it in report["translations"]] == [("fr", 4, 12)]


def test_a_language_that_lantern_lacks_has_the_engines_lines_that_this_story_can_show(lantern, story):
    assert "0 of Lantern's own" in lantern("translate", story(STORY), "de").out
    file = FILE.with_stem("de")
    engine = {it.msgid for it in entries(file) if it.msgctxt.startswith("lantern")}
    assert {"Gained: {item}.", "help"} <= engine and engine.isdisjoint({"Momentum", "Critical success!", "Retreat"})
    plural = ["Tippe 1 oder {word}.", "Tippe 1 bis {n} oder {word}."]
    fill(file, {"Gained: {item}.": "Erhalten: {item}.", "help": "hilfe", "Type 1, or {word}.": plural})
    shown = lantern("play", "story", "--language", "de", typed="x\n1\n").out
    assert "Tippe 1 bis 2 oder hilfe." in shown and "Erhalten: Old key." in shown


def test_a_story_in_such_a_language_needs_only_the_engines_lines(lantern, story):
    assert "de: 0 of Lantern's own" in lantern("validate", "--strict", story(f"language: de{STORY}")).out
    lantern("translate", "story", "de")
    assert all(it.msgctxt.startswith("lantern") for it in entries(FILE.with_stem("de")))
    fill(FILE.with_stem("de"), {"Gained: {item}.": "Erhalten: {item}."})
    assert "Erhalten: Old key." in lantern("play", "story", typed="1\n").out


def test_a_story_in_french_can_be_translated_into_english(lantern, story):
    lantern("translate", story(f"language: fr{STORY}"), "en")
    fill(FILE.with_stem("en"), {"Wait": "Linger"})
    assert "1. Linger\n2. Leave\nType a number" in lantern("play", "story", "--language", "en").out
    assert "Type a number" not in lantern("play", "story").out


@pytest.mark.parametrize(("typed", "name"), [("pt_br", "pt_BR.po"), ("PT-br", "pt-BR.po")])
def test_a_code_is_the_same_however_it_is_typed(lantern, story, typed, name):
    for code in (typed, "pt-BR"):
        lantern("translate", story(STORY), code)
    assert [path.name for path in FILE.parent.iterdir()] == [name]
    assert lantern("play", "story", "--language", "pt").status == 0


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("translate", "story", "French"), 'Did you mean "fr"?'),
        (("translate", "story", "../x"), "not the code of a language"),
        (("translate", "story", "en"), "written in English already"),
        (("play", "story", "--language", "es"), "is written in en, and has no translations"),
        (("--language", "ja"), "Choose en or fr"),
    ],
)
def test_a_language_that_cannot_be_had_is_refused(lantern, story, words, said):
    story(STORY)
    result = lantern(*words)
    assert result.status == 2 and said in result.err
    assert not FILE.parent.exists()


def test_adventures_that_share_a_folder_do_not_share_a_translation(lantern):
    for name in ("one", "two"):
        Path(f"{name}.yaml").write_text(whole(f"id: {name}{STORY}"))
    lantern("translate", "one.yaml", "fr")
    assert 'is a translation of "one"' in lantern("translate", "two.yaml", "fr").err
    assert "no translations" in lantern("play", "two.yaml", "--language", "fr").err


def test_a_link_out_of_the_folder_is_neither_read_nor_written(lantern, story):
    Path("elsewhere").mkdir()
    Path(story(STORY), "translations").symlink_to(Path("elsewhere").resolve())
    assert "leads outside" in lantern("translate", "story", "fr").err
    Path("elsewhere/fr.po").write_text("private")
    assert lantern("validate", "story").status == 0


def test_a_player_switches_in_mid_game_and_the_transcript_follows(lantern, begun):
    shown = lantern("play", "story", typed="1\nlanguage francais\njournal\n").out
    assert "Il a plu." in shown.partition("You are wet.")[2]
    for code, words, other in (("fr", "Il va pleuvoir.", "Gained"), ("en", RAIN, "pleuvoir")):
        lantern("play", "story", "--language", code, "--transcript", f"{code}.md")
        assert words in Path(f"{code}.md").read_text("utf-8") and other not in Path(f"{code}.md").read_text("utf-8")


def test_the_title_menu_continues_a_strangers_story_in_the_language_that_it_was_left_in(lantern, begun):
    lantern("play", "story", "--language", "fr")
    assert "Il va pleuvoir." in lantern(typed="1\n").out


def test_the_title_menu_offers_french_and_remembers_it(lantern):
    first = lantern(typed="8\n2\n").out
    assert "8. Language (en, fr)" in first and "2. Français" in first
    assert "The Cold Lantern (Nouvelle partie" in lantern().out
    assert "After You (New game)" in lantern("--language", "en").out
