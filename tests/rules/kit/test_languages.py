"""What French and Spanish ask of the rules' lines, that English does not."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from lantern.i18n import language
from lantern.i18n.english import ENGLISH
from lantern.loader.translations.model import Translation, language_of
from lantern.loader.translations.reading import shipped
from lantern.machine.prompts import Typed
from lantern.machine.unsaid import unsaid
from lantern.rules.kit.battle import with_number
from lantern.rules.star_heist.catalogue import GEAR, gear_in_sentence, gear_name, spare
from lantern.rules.wanderer.sheets import Service
from lantern.rules.wanderstar.catalogue import PREGENS
from lantern.rules.wanderstar.events import entangled, sentence
from lantern.rules.wanderstar.views import sheet_view
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.words.dates import format_date
from tests.kit import Play, adventure
from tests.pseudo import WORDY, in_pseudo

pytestmark = pytest.mark.once

FRENCH, SPANISH = (language_of(Translation(code), shipped) for code in ("fr", "es"))


@pytest.mark.parametrize(
    ("spoken", "pronouns", "line"),
    [
        (FRENCH, "she/her", "Edda est entravée."),
        (FRENCH, "he/him", "Edda est entravé."),
        (FRENCH, "they/them", "Edda s’empêtre dans des entraves."),
        (SPANISH, "she/her", "Edda queda enredada."),
        (SPANISH, "he/him", "Edda queda enredado."),
    ],
)
def test_a_shipped_line_agrees_with_a_character(spoken, pronouns, line):
    with language(spoken):
        assert entangled(name=replace(PREGENS["edda"], pronouns=pronouns).known_as).message().text == line


def test_a_calling_and_a_rank_agree_with_their_holder():
    tables = adventure(WORDY["wanderer"]).rules.tables
    with language(SPANISH):
        assert sheet_view(PREGENS["edda"]).tagline == "Médica Durmiente"
        ranks = [tables.rank_name(Service("sailor", rank=5), pronouns) for pronouns in ("he", "she", "")]
    assert ranks == ["Capitán de navío", "Capitana de navío", "Capitán de navío"]


@pytest.mark.parametrize(
    ("spoken", "name", "second"),
    [
        (ENGLISH, "An owl", "Owl 2"),
        (ENGLISH, "Anvil", "Anvil 2"),
        (FRENCH, "L’ogre", "Ogre 2"),
        (FRENCH, "Une garde", "Garde 2"),
        (FRENCH, "Lapin", "Lapin 2"),
        (SPANISH, "Los perros", "Perros 2"),
    ],
)
def test_a_number_takes_the_place_of_an_article(spoken, name, second):
    with language(spoken):
        assert with_number(name, 2) == second


@pytest.mark.parametrize(
    ("spoken", "foe", "line"),
    [
        (ENGLISH, "The guard", "Kit attacks the guard (3D)."),
        (ENGLISH, "The Warden", "Kit attacks The Warden (3D)."),
        (ENGLISH, "A guard", "Kit attacks A guard (3D)."),
        (FRENCH, "L’ogre", "Kit attaque l’ogre (3D)."),
        (SPANISH, "El guardia", "Kit ataca al guardia (3D)."),
        (SPANISH, "El Cid", "Kit ataca a El Cid (3D)."),
    ],
)
def test_an_article_fits_into_a_sentence(spoken, foe, line):
    with language(spoken):
        assert sentence("{name} attacks {other} ({weapon}).", name="Kit", other=foe, weapon="3D").message().text == line


def test_spare_gear_is_kept_in_english():
    with language(FRENCH):
        name = spare(GEAR["lasso"]).name
        assert (name, gear_name(name), gear_in_sentence(name)) == (
            "Spare lasso",
            "Lasso de rechange",
            "lasso de rechange",
        )


def test_a_default_is_the_same_answer_in_every_language():
    story = in_pseudo(WORDY["star_heist"])
    with language(story.language):
        session = Session.new(story, Setup(crew=("new",), seed=1))
        session.answer(Typed(session.game.prompt.default))
    assert session.state == Play(WORDY["star_heist"], ("new",)).type("").state


def test_french_has_its_spaces_and_its_plurals():
    rules = adventure(WORDY["wanderer"]).rules
    with language(FRENCH):
        play = Play(WORDY["space"], ("kit",)).choose("forge").choose("kit:stem").roll(4, 4, 4)
        assert "\u00a0:  [4]" in play.text
        assert play.adventure.rules.view(play.state.crew.member("kit").sheet).tagline.startswith("Culture\u00a0; ")
        assert [rules.money(1), rules.money(2)] == ["1 pièce d’argent", "2 pièces d’argent"]
        assert format_date(datetime(2020, 1, 15, 12)).startswith("15 janv. 2020")


def test_a_sum_is_not_found_in_a_larger_one_with_a_space_in_it():
    assert unsaid(["500 Cr"], "Vous payez 1\u202f500 Cr", {}) == ["500 Cr"]
