from fractions import Fraction
from pathlib import Path

import pytest

from lantern.i18n import language
from lantern.rules import wanderer
from lantern.rules.wanderer.names import HOUSE_WORDS, name_of
from tests.kit import adventure, codes
from tests.pseudo import Pseudo
from tests.rules.wanderer.lives import FAIL, PASS, Life, story


def test_the_house_tables_are_valid_in_an_adventure_and_change_nothing():
    house = Path(wanderer.__file__).with_name("house_tables.yaml").read_text()
    assert codes(story(more=house)) == []
    assert adventure(story(more=house)).rules.tables == adventure(story()).rules.tables


def test_an_adventure_replaces_only_the_keys_that_it_gives():
    more = """
skills: {falconry: Hawks}
careers:
  Soldier:
    name: Falconer
    enlistment: {target: 12}
    training: [falconry, falconry, falconry, falconry, falconry, {credits: 5}]
"""
    life = Life(story(more=more)).choose("none")
    assert (life.options["soldier"].label, life.options["soldier"].odds) == ("Falconer", Fraction(1, 36))
    life.choose("soldier").roll(*PASS).roll(*PASS).roll(*PASS).choose("career").roll(1, 6)
    assert life.holds("pat.level.falconry == 1 and credits == 5 and pat.level.brawling == 1")


def test_an_adventure_can_replace_the_calamities():
    more = "tables: {calamities: {A: {}, B: {}, Turned to Stone: {dexterity: -6}, D: {}, E: {}, F: {}}}"
    life = Life(story(more=more)).enlist("soldier").roll(*FAIL).roll(3)
    assert life.holds("pat.calamity == 'turned_to_stone' and pat.dexterity == 1")


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("careers: {pilot: {name: Pilot}}", "unknown-name"),
        ("careers: {soldier: {training: [blade, bow]}}", "wrong-type"),
        ("careers: {soldier: {training: [blade, bow, bow, bow, bow, blaed]}}", "unknown-name"),
        ("careers: {soldier: {ranks: {A: {}, B: {}, C: {}, D: {}, E: {}, F: {}, G: {}}}}", "wrong-type"),
        ("careers: {soldier: {achievement: {target: 11}}}", "wrong-type"),
        ("careers: {soldier: {promotion: {helps: {strength: 8}}}}", "missing-key"),
        ("careers: {soldier: {promotion: {target: 7, helps: {luck: 8}}}}", "unknown-name"),
        ("careers: {soldier: {basics: [sword]}}", "unknown-skill"),
        ("tables: {calamities: {Eaten: {}}}", "wrong-type"),
        ("tables: {ageing: {old: {target: 8}}}", "wrong-type"),
        ("tables: {weather: []}", "unknown-key"),
        ("tables: {pastimes: [{blade: 99}, bow, bow, bow, bow, bow]}", "limit"),
        ("skills: {strength: Lifting}", "duplicate-key"),
        ("gear: {blade: {name: A blade, skill: blade}}", "duplicate-key"),
        ("boons: {title: {name: Title}}", "duplicate-key"),
    ],
)
def test_a_bad_table_is_one_diagnostic(more, code):
    assert codes(story(more=more)) == [code]


@pytest.mark.parametrize(
    ("life", "code"),
    [
        ("{events: {a: {at: trem}}}", "unknown-name"),
        ("{events: {a: {text: Hello.}}}", "missing-key"),
        ("{events: {a: {at: death}}}", "never-available"),
        ("{events: {a: {at: youth, career: rogue}}}", "never-available"),
        ("{events: {a: {at: term, gain: {credits: 5}}}}", "unknown-name"),
        ("{events: {a: {at: term, rest: true}}}", "unknown-key"),
        ("{boons: [luck]}", "unknown-name"),
    ],
)
def test_a_bad_life_is_one_diagnostic(life, code):
    assert codes(story(life)) == [code]


def test_an_authors_names_cannot_carry_escape_codes():
    life = Life(story(more='careers: {rogue: {ranks: {"A\\e[2J": {}, B: {}, C: {}, D: {}, E: {}, F: {}}}}'))
    assert "you begin as A[2J" in life.enlist("rogue").text


@pytest.mark.once
def test_every_name_in_the_house_tables_is_marked_for_translation():
    tables = adventure(story()).rules.tables
    careers = tables.careers.values()
    named = [
        *tables.gear.values(),
        *tables.calamities,
        *careers,
        *(rank for career in careers for rank in career.ranks),
    ]
    assert {each.name for each in named} | {career.description for career in careers} == set(HOUSE_WORDS)
    with language(Pseudo()):
        assert not any(name_of(word).isascii() for word in (*tables.skills, *tables.gear))
