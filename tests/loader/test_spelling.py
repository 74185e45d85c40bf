"""Names and numbers mean the same however a keyboard or a word processor spelt them."""

import unicodedata
import zipfile

import pytest

from lantern.loader.excerpts import render
from lantern.loader.loading import load
from lantern.story.spelling import natural
from tests.kit import Play, load_text, playable, whole

CAFE = "caf\u00e9"
DECOMPOSED = unicodedata.normalize("NFD", CAFE)


@pytest.mark.parametrize(("declared", "used"), [(CAFE, DECOMPOSED), (DECOMPOSED, CAFE), (CAFE, '"cafe\\u0301"')])
def test_both_unicode_forms_are_one_name(declared, used):
    game = Play(f"""
        vars: {{{declared}: false}}
        scenes:
          a: {{set: {{{used}: true}}, goto: {used}}}
          {declared}: {{text: [{{if: {used}, text: Open.}}], end: crew_lost}}
    """)
    assert game.narration.startswith("Open.")


def test_a_name_declared_in_both_forms_is_declared_twice():
    loaded = load_text(f"scenes:\n  {CAFE}: {{end: crew_lost}}\n  {DECOMPOSED}: {{end: crew_lost}}")
    assert [found.code for found in loaded.diagnostics] == ["duplicate-key"]


@pytest.mark.parametrize("written", [f"{CAFE}.yaml", f"'*{CAFE[1:]}.yaml'"])
def test_an_included_file_is_found_in_either_form(tmp_path, written):
    (tmp_path / "adventure.yaml").write_text(whole(f"start: a\ninclude: [{written}]"), "utf-8")
    (tmp_path / f"{DECOMPOSED}.yaml").write_text("scenes: {a: {end: crew_lost}}")
    assert "a" in playable(load(tmp_path)).scenes


def test_included_files_are_read_in_the_order_of_their_numbers(tmp_path):
    (tmp_path / "adventure.yaml").write_text(whole("start: s1\ninclude: [act*.yaml]"))
    for number in (1, 2, 10):
        (tmp_path / f"act{number}.yaml").write_text(f"scenes: {{s{number}: {{end: crew_lost}}}}")
    assert list(playable(load(tmp_path)).scenes) == ["s1", "s2", "s10"]


def test_numbers_within_names_sort_by_size():
    names = ["2-6", "7-9", "10-12", "a", "a2", "a02b", "a10", "b" + "9" * 5000]
    assert sorted(set(names), key=natural) == names


@pytest.mark.parametrize("typed", ["-1,000", "\u20131000", "\u22121,000"])
@pytest.mark.parametrize("layout", ["{{credits: {}, goto: b}}", "\n    credits: {}\n    goto: b"])
def test_a_number_is_read_with_its_comma_or_dash(typed, layout):
    assert Play(
        f"crew: {{kit: {{name: Kit, credits: 1500}}}}\nscenes:\n  a: {layout.format(typed)}\n  b: {{end: crew_lost}}"
    ).holds("credits == 500")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("credits >= 1,000", True),
        ("credits > 1,000", False),
        ("credits \u2265 1000", True),
        ("credits \u2264 999", False),
        ("credits \u2260 1", True),
        ("credits > \u20131", True),
    ],
)
def test_a_condition_is_read_with_its_signs(condition, holds):
    assert Play("crew: {kit: {name: Kit, credits: 1000}}\nscenes: {a: {end: crew_lost}}").holds(condition) is holds


@pytest.mark.parametrize(("name", "advice"), [("story.zip", "Unzip it"), ("story.docx", "copy its words")])
def test_an_archive_is_named_and_none_of_it_is_quoted(tmp_path, name, advice):
    with zipfile.ZipFile(tmp_path / name, "w") as archive:
        archive.writestr("adventure.yaml", whole("scenes: {a: {end: crew_lost}}"))
    loaded = load(tmp_path / name)
    assert advice in loaded.diagnostics[0].help
    assert "PK" not in render(loaded.diagnostics, loaded.sources)


def test_a_glob_reads_a_suffix_in_capitals_and_names_one_that_an_editor_added(tmp_path):
    (tmp_path / "adventure.yaml").write_text(whole("start: a\ninclude: [act*.yaml]"))
    (tmp_path / "act1.YAML").write_text("scenes: {a: {end: crew_lost}}")
    assert list(playable(load(tmp_path)).scenes) == ["a"]
    (tmp_path / "act2.yaml.txt").write_text("scenes: {b: {end: crew_lost}}")
    assert [found.code for found in load(tmp_path).diagnostics] == ["misnamed-file"]
