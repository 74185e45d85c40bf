"""What is translated, and what is left as its author wrote it."""

import pytest

from lantern.i18n import language
from lantern.rules.wanderstar.catalogue import PREGENS
from lantern.rules.wanderstar.views import sheet_view
from tests.kit import Play, adventure
from tests.pseudo import TO_ENGLISH, Pseudo
from tests.rules.wanderstar.scenes import check, fight, offered, sheet, story

pytestmark = pytest.mark.once

NAMESAKES = {
    "people": "Sleeper",
    "gear": ["{braces}", "Toolkit"],
    "boons": {"Steady Hands": ["recon"]},
    "weapons": {"knife": {"name": "Knife", "damage": "3D", "range": "engaged"}},
}


def sections(of):
    with language(Pseudo()):
        view = sheet_view(of)
    return {heading.translate(TO_ENGLISH): text for heading, text in view.sections} | {"": view.tagline}


@pytest.mark.parametrize("who", PREGENS)
def test_nothing_on_a_pregens_sheet_is_left_in_english(who):
    assert [
        letter for letter in "".join(sections(PREGENS[who]).values()) if letter.isascii() and letter.isalpha()
    ] == []


def test_an_authors_names_are_kept_though_the_rules_have_the_same():
    shown = sections(adventure(story({}, crew={"kit": sheet(**NAMESAKES)})).rules.roster["kit"])
    assert [shown[heading].split(" (")[0] for heading in ("", "Gear", "Boons", "Weapons")] == [
        "Sleeper",
        "{braces}, Toolkit",
        "Steady Hands",
        "Knife",
    ]


def test_a_menu_is_not_remembered_from_another_language():
    def texts():
        options = [*offered(fight(crew=["bram"])).values(), *Play(story(check(), pregens=list(PREGENS))).prompt.options]
        return [option.detail for option in options]

    english = texts()
    with language(Pseudo()):
        pseudo = texts()
    assert [text.translate(TO_ENGLISH) for text in pseudo] == english == texts()
    assert set(pseudo) & set(english) == {""}


def test_a_roll_begun_in_one_language_is_told_in_another():
    with language(Pseudo()):
        play = Play(story(check("biology", situation="medicine", hindrance="true"), pregens=["edda"]))
        play.choose("edda+advantage")
    assert "(2 left): Lost-Age Physician cancels Hard going." in play.text
    assert play.state == Play(play.adventure).choose("edda+advantage").state
