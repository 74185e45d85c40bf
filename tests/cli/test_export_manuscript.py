"""`lantern export`, to a manuscript."""

import subprocess
import sys

import pytest

from tests.analysis.manuscript.reading import lines_in
from tests.ui.web.translated import FERRY, FRENCH, written

STORY = "rules: none\nscenes: {a: {choices: {go: {label: Go home, end: e}}}}\nendings: {e: }\n"


def test_it_is_written_and_written_again_with_its_total(lantern, story, tmp_path):
    assert lantern("export", story(STORY), "-o", "book.MD") == (0, "Wrote book.MD: 3 words.\n", "")
    path = tmp_path / "book.MD"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))  # As an editor on Windows saves it.
    assert lantern("export", story(STORY.replace("home", "on home")), "-o", path.name).out.endswith(": 4 words.\n")
    assert lines_in(path.read_text(encoding="utf-8"))[1] == ("Go on home", "adventure.yaml", 2)


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda text: b"# My notes \xff", "is not a manuscript"),
        (lambda text: text.replace(b"home", b"home [sic]"), "has been edited"),
        (lambda text: text + b"Well done.", "has been edited"),
    ],
)
def test_nothing_that_a_person_wrote_is_lost(lantern, story, tmp_path, edit, fault):
    lantern("export", story(STORY), "-o", path := tmp_path / "notes.md")
    path.write_bytes(theirs := edit(path.read_bytes()))
    result = lantern("export", "story", "-o", path)
    assert (result.status, fault in result.err, path.read_bytes()) == (2, True, theirs)


@pytest.mark.parametrize(("change", "status"), [("end: nowhere", 1), ("once: true", 0)])
def test_errors_are_refused_but_there_is_no_proof(lantern, story, tmp_path, change, status):
    result = lantern("export", story(STORY.replace("end: e", change)), "-o", "out/book.md")
    assert (result.status, (tmp_path / "out/book.md").exists()) == (status, not status)


def test_several_follow_one_another_each_once(lantern, story, tmp_path):
    result = lantern("export", story(STORY), written(tmp_path / "ferry"), "story/adventure.yaml", "-o", "all.md")
    rows = (tmp_path / "all.md").read_text(encoding="utf-8").splitlines()
    assert [row.partition(" `")[0] for row in rows if row.startswith("# ")] == ["# Sample", "# The Ferry"]
    totals = [int(row.split("|")[2]) for row in rows if row.startswith("| Total")]
    assert (totals, result.out) == ([3, 27], "Wrote all.md: 30 words.\n")


def test_a_translations_lines_have_their_places_in_its_file(lantern, tmp_path):
    lines = FRENCH | {("scenes.deck.text", "The wind rises."): "Le *vent*.\n\nIl se lève."}
    result = lantern("export", written(tmp_path / "ferry", FERRY, fr=lines), "--language", "fr", "-o", "fr.md")
    text = (tmp_path / "fr.md").read_text(encoding="utf-8")
    places = {it.text: it for it in lines_in(text)}
    rows = (tmp_path / "ferry/translations/fr.po").read_text(encoding="utf-8").splitlines()
    for words in ("Le Bac", "Embarquer", "Pièces", "Il se lève."):
        assert (places[words].file, words in rows[places[words].line - 1]) == ("translations/fr.po", True)
    assert ("Le *vent*." in text, "The wind" in text, places["Stay"].file) == (True, False, "adventure.yaml")
    assert (text.count("not translated"), "for 5 lines" in result.err) == (5, True)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (("--language", "de", "-o", "de.md"), "no translation"),
        (("--language", "fr"), "is for a manuscript"),
        (("book.md",), "put --output before it"),
        (("-o", "book.txt"), ".md manuscript"),
    ],
)
def test_a_wrong_call_says_what_to_do(lantern, story, tmp_path, words, advice):
    result = lantern("export", story(STORY), *words)
    assert (result.status, advice in result.err, [it.name for it in tmp_path.iterdir()]) == (2, True, ["story"])


def test_it_needs_nothing_of_the_page_or_the_prover(story, tmp_path):
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['lantern.export', 'lantern.analysis.prover', 'markdown_it']));"
        f"from lantern.cli import main; sys.exit(main(['export', '{story(STORY)}', '-o', 'book.md']))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, check=False).returncode == 0
