"""The rules' own words are translated when they are shown, and nobody else's ever are."""

import ast
from string import Formatter

import pytest

from lantern.i18n import language
from lantern.rules.kit.wording import Stock, chained, report, term
from tests.pseudo import TO_ENGLISH, Pseudo, sources

pytestmark = pytest.mark.once


def is_translation(shown, english):
    return shown != english and shown.translate(TO_ENGLISH) == english


def test_a_report_is_worded_in_the_language_that_it_is_read_in():
    event = report("{name} is down.", "good", "wounds", name="{Rex}")
    with language(Pseudo()):
        message = event.message()
    assert is_translation(message.text, "{Rex} is down.")
    assert (message.text[:5], message.tone, message.lessons) == ("{Rex}", "good", ("wounds",))


def test_each_report_is_given_the_arguments_that_it_names():
    """Where its sentence and its arguments are written together. A slip would show only when it was read."""
    checked = 0
    for path, text in sources().items():
        for call in ast.walk(ast.parse(text)) if "kit.wording" in text else ():
            match call:
                case ast.Call(ast.Name("report"), [ast.Call(ast.Name("N_"), [ast.Constant(source)]), *_], keywords):
                    wanted = {name for _, name, _, _ in Formatter().parse(source) if name}
                    assert {keyword.arg for keyword in keywords} in (wanted, {None}), f"{path}:{call.lineno}"
                    checked += 1
    assert checked


def test_only_a_catalogues_text_is_translated():
    shown = Stock(["Lasso", ""])
    with language(Pseudo()):
        assert is_translation(shown("Lasso"), "Lasso")
        assert [shown("Rope {of hair}"), shown("")] == ["Rope {of hair}", ""]


def test_an_id_that_the_rules_do_not_name_is_shown_as_its_author_wrote_it():
    names = {"stem": "STEM"}
    with language(Pseudo()):
        assert is_translation(term(names, "stem"), "STEM")
        assert term(names, "tea_making") == "tea making"


def test_a_chain_has_no_commas():
    assert [chained(list(names)) for names in ("", "a", "abc")] == ["", "a", "a and b and c"]
