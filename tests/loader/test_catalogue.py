"""The examples that `lantern explain` and the manual show."""

import re

import pytest

from lantern.analysis.validation import validate
from lantern.bundled import bundled
from lantern.cli import main
from lantern.loader.catalogue import catalogue
from tests.kit import whole
from tests.pictures import png

OTHER_CODES = ("walkthrough-failed", "misnamed-file", "duplicate-id", "bad-translation", "lost-insertion")
ADVENTURE_CODES = [code for code in catalogue() if code not in OTHER_CODES]


def validated(tmp_path, text):
    path = tmp_path / "story.yaml"
    (tmp_path / "gate.png").write_bytes(png())
    (tmp_path / "style.css").write_text("main { background: url(gate.png) }")
    path.write_text(whole(text) if "scenes:" in text else text)
    return validate(path)


@pytest.mark.parametrize("code", ADVENTURE_CODES)
def test_the_wrong_example_gets_its_code_and_no_other(tmp_path, code):
    diagnostics = validated(tmp_path, catalogue()[code].wrong).diagnostics
    assert [diagnostic.code for diagnostic in diagnostics] == [code]
    assert diagnostics[0].help


@pytest.mark.parametrize("code", ADVENTURE_CODES)
def test_the_right_example_is_clean_and_proved(tmp_path, code):
    validation = validated(tmp_path, catalogue()[code].right)
    assert (validation.diagnostics, validation.proof) == ((), "proved")


def test_the_walkthrough_examples(tmp_path, capsys):
    entry = catalogue()["walkthrough-failed"]
    (tmp_path / "adventure.yaml").write_text(whole(catalogue()["never-available"].right))
    (tmp_path / "walkthroughs").mkdir()
    for text, status in ((entry.right, 0), (entry.wrong, 1)):
        (tmp_path / "walkthroughs" / "one.yaml").write_text(text)
        assert main(["test", str(tmp_path)]) == status
    assert "walkthrough-failed" in "".join(capsys.readouterr())


@pytest.mark.parametrize("code", ["bad-translation", "lost-insertion"])
def test_the_translation_examples(tmp_path, code):
    (tmp_path / "translations").mkdir()
    for text, codes in ((catalogue()[code].right, []), (catalogue()[code].wrong, [code])):
        (tmp_path / "translations" / "fr.po").write_text(text)
        assert [it.code for it in validated(tmp_path, catalogue()["braces-in-text"].right).diagnostics] == codes


@pytest.mark.parametrize("code", ["misnamed-file", "duplicate-id"])
@pytest.mark.parametrize(("example", "status"), [("right", 0), ("wrong", 1)])
def test_the_examples_that_take_two_adventures(tmp_path, capsys, code, example, status):
    (tmp_path / "first.yaml").write_text(whole(catalogue()["duplicate-id"].wrong))
    text = getattr(catalogue()[code], example)
    name, text = ("second.yaml", text) if code == "duplicate-id" else (text.strip(), catalogue()["limit"].right)
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / name).write_text(whole(text))
    assert (main(["validate", "--strict", str(tmp_path)]), code in capsys.readouterr().out) == (status, bool(status))


def test_every_code_that_the_engine_reports_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in bundled("engine").rglob("*.py"))
    reported = set(re.findall(r"(?:report|ParseError|_fault|_span|Diagnostic)\(\s*\"([a-z]+(?:-[a-z]+)*)\"", source))
    assert len(reported) > 20
    assert reported <= set(catalogue())
