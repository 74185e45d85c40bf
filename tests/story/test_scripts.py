"""Text in scripts other than Latin."""

import pytest

from lantern.machine.prompts import Dice, Roll
from lantern.story.scripts import word_count
from lantern.story.spelling import folded
from lantern.story.text import plain
from lantern.ui.front_end import Menu, numbered
from lantern.ui.terminal.rows import wrapped
from lantern.ui.terminal.widgets import MenuWidget
from lantern.ui.typed_dice import read_dice
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.plain_text import as_wrapped_text
from lantern.ui.words.prompts import Entry
from tests.kit import adventure, load_text


def read(typed):
    story = adventure(f"rules: none\nscenes:\n  a:\n    end: e\n    text: {typed}\nendings: {{e: }}")
    return [plain(it.fixed) for it in story.scenes["a"].block.text[0].variants[0]]


@pytest.mark.parametrize("form", ["|\n      {}", ">\n      {}", ">- # note\n      {}", "{}", '"{}"', "'{}'"])
@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (("港には誰も", "いなかった。"), "港には誰もいなかった。"),
        (("港 には", "誰も", "いない"), "港 には誰もいない"),
        (("他说：", "OK", "好"), "他说：OK 好"),
        (("港には", "“誰も”", "いない"), "港には“誰も”いない"),
        (("항구에는", "아무도"), "항구에는 아무도"),
        (("l’été", "“chaud”"), "l’été “chaud”"),
    ],
)
def test_chinese_and_japanese_lines_join_without_a_space(form, lines, joined):
    assert read(form.format("\n      ".join(lines))) == [joined]


def test_an_answer_is_the_same_in_either_kana_and_any_digits():
    assert folded("カギ２") == folded("かぎ2") != folded("かき2")


def test_a_name_in_joined_lines_is_still_pointed_at():
    [fault] = load_text(
        "scenes:\n  a:\n    end: e\n    text: |\n      港には\n      誰も{nope}\nendings: {e: }"
    ).diagnostics
    assert (fault.at.line, fault.at.column) == (6, 9)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (r"\u200FEcho שלום!\u200F \u2067שלום!\u2069\u061C", "\u200fEcho שלום!\u200f \u2067שלום!\u2069\u061c"),
        (r"a\u202Eb\u202Cc\u202Dd", "abcd"),
        (r"a\u2069b\u2067c\u2066d\u2069", "abc\u2066d\u2069"),
    ],
)
def test_direction_marks_survive_and_what_could_turn_other_text_round_does_not(typed, kept):
    assert read(f'"{typed}"') == [kept]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("あいうえお。次の文。", ["あいうえ", "お。次の", "文。"]),
        ("あいうえ「いいえ」", ["あいうえ", "「いいえ」"]),
        ("ไทยไทย\u200bไทยไทย", ["ไทยไทย\u200b", "ไทยไทย"]),
        ("Eh bien ça !", ["Eh bien", "ça !"]),
        ("Il a 1\u202f000\xa0écus", ["Il a", "1\u202f000\xa0écus"]),
    ],
)
def test_lines_break_where_unicode_allows(text, rows):
    assert ["".join(words for _, words in row) for row in wrapped([("", text[:2]), ("bold", text[2:])], 10)] == rows
    assert as_wrapped_text(paragraph("story", text), 10).splitlines() == rows


@pytest.mark.parametrize("typed", ["２", "٢", "२"])
def test_any_scripts_digits_choose_and_throw(typed):
    menu = Menu("", (Entry("a", "A"), Entry("b", "B")))
    assert (numbered(menu, typed).id, MenuWidget(menu).press(typed)) == ("b", "b")
    assert read_dice(Roll(2, "", ""), f"{typed}、\u3000{typed}") == Dice((2, 2))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("One two.", 2),
        ("« Quoi ? » dit-elle", 2),
        ("港には誰もいなかった。", 5),
        ("Echo は 来た", 3),
        ("ที่นี่\u200bไม่มี\u200bใคร", 3),
        ("항구에는 아무도", 2),
    ],
)
def test_words_are_counted_in_any_script(text, words):
    assert word_count(text) == words
