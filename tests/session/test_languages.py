"""A game in a language other than English, and one that changes language."""

import pytest

import lantern
from lantern.i18n import current, language
from lantern.i18n.english import ENGLISH
from lantern.i18n.localised import Localised
from lantern.machine.events import Narration
from lantern.machine.prompts import Choose, Typed
from lantern.session.codec import encode_state
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.story.text import plain
from lantern.story.wording import alternatives, listed
from lantern.ui.words.events import event_paragraphs
from tests.kit import adventure, load_text
from tests.translating import translation

CREW = "crew: {ada: {name: Ada, pronouns: she}, bo: {name: Bo, pronouns: he}, cy: {name: Cy}}"


def opening(text, code, more=""):
    scenes = f'scenes:\n  a:\n    text: "{text}"\n    end: e\nendings: {{e: }}'
    story = f"language: {code}\nrules: none\n{CREW}\n{more}\n{scenes}"
    return lantern.play(adventure(story)).reply["text"].splitlines()[0]


@pytest.mark.parametrize(
    ("code", "shown"),
    [("en", "Ada, Bo and Cy"), ("en-GB", "Ada, Bo and Cy"), ("fr", "Ada, Bo et Cy"), ("ja", "Ada、Bo、Cy")],
)
def test_a_list_follows_the_language(code, shown):
    assert opening("{crew.names}", code) == shown
    assert current() is ENGLISH


@pytest.mark.parametrize(
    ("code", "forms", "shown"),
    [
        ("en", "a|b", "babbb"),
        ("fr", "a|b", "aabbb"),
        ("ru", "a|b|c", "cabca"),
        ("ru", "a|b", "babba"),
        ("ar", "a|b|c|d|e|f", "abcde"),
    ],
)
def test_plural_forms_follow_the_language(code, forms, shown):
    assert opening("".join(f"{{credits + {number}: {forms}}}" for number in (0, 1, 2, 5, 21)), code) == shown


@pytest.mark.parametrize(
    ("code", "currency", "shown"),
    [
        ("en", "€", "€1,502"),
        ("fr", "€", "1\u202f502\xa0€"),
        ("ja", "円", "1,502円"),
        ("de", "[Krone, Kronen]", "1.502 Kronen"),
        ("ru", "[рубль, рубля, рублей]", "1\xa0502 рубля"),
    ],
)
def test_money_follows_the_language(code, currency, shown):
    assert opening("{money(1502)}", code, f"currency: {currency}") == shown


def test_a_spanish_conjunction_suits_the_next_word():
    with language(Localised("es", list)):
        assert [listed(["Ana", name]) for name in ("Íñigo", "Hilario", "Hierro")] == [
            "Ana e Íñigo",
            "Ana e Hilario",
            "Ana y Hierro",
        ]
        assert [alternatives(["7", name]) for name in ("8", "Óscar", "110")] == ["7 u 8", "7 u Óscar", "7 o 110"]


def test_the_rules_gear_and_situations_are_shown_in_the_storys_language():
    sheet = "{name: Inés, gear: [first-aid kit], boons: {Ojos de gata: [dark]}}"
    story = adventure(f"language: es\ncrew: {{ines: {sheet}}}\nscenes: {{a: {{end: e}}}}\nendings: {{e: }}")
    page = str(lantern.play(story).send({"command": "crew"})["page"])
    assert "Botiquín" in page and "Ojos de gata (la oscuridad)" in page


def test_a_sentence_agrees_with_a_character_or_a_pronouns_variable():
    text = "{ada.gender: il|elle} {bo.gender: il|elle} {cy.gender: il|elle}"
    text += " {cy.gender: il|elle|iel} né{you.gender: |e} ici"
    assert opening(text, "fr", "vars: {you: {type: pronouns, start: she}}") == "elle il il iel née ici"


def test_a_sheet_may_give_pronouns_in_the_storys_own_language():
    story = "rules: none\ncrew: {a: {name: A, pronouns: elle}}\nendings: {e: }"
    story += "\nscenes: {s: {text: '{a.gender: m|f|x}', end: e}}"
    shown = [lantern.play(adventure(f"language: {code}\n{story}")).reply["text"][0] for code in ("fr", "es")]
    assert shown == ["f", "x"]


@pytest.mark.parametrize("text", ["{ada.gender}", "{ada.gender: a}", "{ada.gender: a|b|c|d}"])
def test_gender_needs_two_forms_or_three(text):
    loaded = load_text(f"rules: none\n{CREW}\nscenes: {{a: {{text: '{text}', end: e}}}}\nendings: {{e: }}")
    assert [it.code for it in loaded.diagnostics] == ["type-mismatch"]


STORY = f"""
rules: none
{CREW}
currency: [crown, crowns]
vars:
  rats: {{start: 1, max: 99}}
  mood: {{options: [calm, cross], show: bar}}
  rank: {{type: text, start: Nobody much, show: bar}}
scenes:
  hall:
    title: Hall
    text:
      - random: [Drip., Creak., Thud.]
      - "{{crew.names}} are here."
    choices:
      hunt:
        label: Hunt
        steps:
          - pick: {{}}
          - note: "{{actor.name}} killed {{rats}} {{rats: rat|rats}} for {{money(rats * 1000)}}, {{mood}}."
          - add: {{rats: 1}}
            set: {{mood: cross, rank: "Slayer, once {{rank}}"}}
          - table: {{dice: 1D6, rows: {{1-3: {{text: Low.}}, 4-6: {{text: High.}}}}}}
      riddle:
        label: Riddle
        ask:
          label: What answers?
          answers: {{right: {{accepts: [echo], end: out}}, wrong: {{accepts: [pain], text: No.}}}}
endings: {{out: }}
"""
FRENCH = {
    "Hall": "Salle",
    "Hunt": "Chasser",
    "Ada": "Adèle",
    "Drip.": "Ploc.",
    "Creak.": "Crac.",
    "Thud.": "Boum.",
    "Low.": "Bas.",
    "High.": "Haut.",
    "crown|crowns": "écu|écus",
    "calm": "calme",
    "cross": "en colère",
    "Cross": "En colère",
    "Nobody much": "Personne",
    "Slayer, once {rank}": "Fléau, jadis {rank}",
    "echo": "l’écho | un écho",
    "{actor.name} killed {rats} {rats: rat|rats} for {money(rats * 1000)}, {mood}.": (
        "{actor.name}, payé{actor.gender: |e} {money(rats * 1000)}, {mood}, a tué {rats: un rat|{rats} rats}."
    ),
}
HUNTS = (Choose("hunt"), Choose("ada"), Choose("hunt"), Choose("bo"))


@pytest.fixture(scope="module")
def french():
    return translation(STORY, FRENCH)


def played(story, answers=HUNTS):
    with language(story.language):
        session = Session.new(story, Setup(seed=4))
        for answer in answers:
            session.answer(answer)
    return session


def read(session):
    with language(session.adventure.language):
        story = [para.text for para in event_paragraphs(session.adventure, session.transcript())]
        return story, [session.game.retold(note.text) for note in session.game.journal]


def test_notes_and_text_variables_are_kept_in_the_original_and_read_in_the_translation(french):
    session = played(french)
    assert encode_state(session.state) == encode_state(played(french.untranslated).state)
    assert session.game.values["rank"] == "Slayer, once Slayer, once Nobody much"
    story, journal = read(session)
    assert journal == [
        "Adèle, payée 1\u202f000 écus, calme, a tué un rat.",
        "Bo, payé 2\u202f000 écus, en colère, a tué 2 rats.",
    ]
    assert any("Fléau, jadis Fléau, jadis Personne" in line for line in story)
    assert any("En colère" in line for line in story)


def test_a_copied_text_is_translated_and_what_a_player_types_never_is():
    story = """
    rules: none
    vars: {title: {type: text}, copy: {type: text}, name: {type: text}}
    scenes:
      a:
        steps:
          - ask: {label: Name?, into: name}
          - set: {title: "Captain {name}"}
          - set: {copy: "{title}"}
          - {text: "{copy}, or {name}.", end: e}
    endings: {e: }
    """
    table = {"Captain {name}": "Capitaine {name}", "{copy}, or {name}.": "{copy}, ou {name}."}
    session = played(translation(story, table), [Typed("Captain Kidd")])
    assert "Capitaine Captain Kidd, ou Captain Kidd." in read(session)[0]


def test_a_line_that_is_not_translated_inserts_the_originals_words(french):
    assert [plain(it.prose) for it in played(french, ()).events if isinstance(it, Narration)][
        1
    ] == "Ada, Bo and Cy are here."


@pytest.mark.parametrize("into_french", [True, False])
def test_a_save_opens_in_another_language_as_if_it_had_been_played_in_that(french, into_french):
    before, after = (french.untranslated, french)[:: 1 if into_french else -1]
    slot = Saves.at().folder_for(before, None).slot()
    with language(before.language):
        played(before).keep_in(slot)
    save = slot.read()
    assert (save.title, save.scene, save.crew) == ("Sample", "Hall", ("Ada", "Bo", "Cy"))
    with language(after.language):
        resumed = Session.resume(after, slot)
        assert all(getattr(event, "code", "") != "edited" for event in resumed.events)
        assert read(resumed) == read(played(after))
        resumed.undo()
        resumed.answer(Choose("cy"))
    assert read(resumed) == read(played(after, (*HUNTS[:3], Choose("cy"))))


def test_switching_puts_the_language_in_force_and_tells_the_scene_again(french):
    session = played(french.untranslated, ())
    with language(ENGLISH):
        events = session.switch_to(french)
        assert (current(), events[0].title, session.prompt.options[0].label) == (french.language, "Salle", "Chasser")


@pytest.mark.parametrize("typed", ["L'ECHO", "un écho", "echo"])
def test_a_translated_answer_is_recorded_as_one_that_the_original_accepts(french, typed):
    session = played(french, (Choose("riddle"), Typed(typed)))
    assert (session.game.ending, session.answers()[-1]) == ("out", Typed("echo"))


def test_a_translated_answer_outranks_a_word_of_the_originals_that_is_spelt_the_same():
    session = played(translation(STORY, {"echo": "pain", "pain": "douleur"}), (Choose("riddle"), Typed("pain")))
    assert (session.game.ending, session.answers()[-1]) == ("out", Typed("echo"))


def test_two_games_of_the_python_api_keep_their_own_languages(french):
    games = [lantern.play(story, seed=1) for story in (french, french.untranslated)]
    assert [game.send({"choose": "hunt"})["text"].splitlines()[2] for game in games] == ["Qui\xa0?", "Who?"]
    assert lantern.load("after_you", language="fr").language.code == "fr"
    with pytest.raises(ValueError, match="no translation"):
        lantern.load("after_you", language="de")
