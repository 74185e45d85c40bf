"""What a story can know of the characters that players make, and of anyone's goal and contacts."""

import pytest
from msgspec.structs import replace

from lantern.machine.adventure import Party
from lantern.machine.game import Game
from lantern.rules.kit.motives import GOALS, ROLES, Contact
from lantern.story.expressions import CrewFact
from tests import kit
from tests.kit import Play
from tests.rules.kit.test_forms import finished

STEMS = {"wanderstar": "wanderer", "space": "spacer", "star_heist": "bandit"}
STORY = """
rules: {}
open_crew: true
scenes:
  dock:
    text: "{{newcomer}} wants {{newcomer.goal}}, and rings {{newcomer.contact}}."
    choices: {{go: {{label: Go, end: over}}}}
endings: {{over: {{title: Over, text: Over.}}}}
"""

every_system = pytest.mark.parametrize("system", STEMS)


def veterans(system, *ids, **fields):
    adventure = kit.adventure(STORY.format(system))
    sheet = replace(next(iter(adventure.rules.roster.values())), short_name="Pat", **fields)
    return Play(adventure, Party(sheets=dict.fromkeys(ids, sheet)))


def newcomers(game: Game):
    names = ("newcomer", "newcomer_2", "newcomer_3", "newcomer_4")
    return [CrewFact(game.rules.facts[name]).evaluate(game) for name in names]


@every_system
def test_someone_just_made_is_the_newcomer_and_has_a_goal_and_a_contact(system):
    play = Play(STORY.format(system), ["new"])
    sheet = finished(play)
    assert play.holds(f"newcomer.goal.{sheet.goal} and newcomer.contact.{sheet.contact.role} and not newcomer_2.here")
    assert sum(play.holds(f"anyone.goal.{goal}") for goal in GOALS) == 1
    assert sum(play.holds(f"anyone.contact.{role}") for role in ROLES) == 1
    assert f"{sheet.known_as} wants {GOALS[sheet.goal]}, and rings {sheet.contact.name}." in play.text
    shown = dict(play.adventure.rules.view(sheet).sections)
    assert (shown["Wants"], shown["Contacts"]) == (
        GOALS[sheet.goal],
        f"{sheet.contact.name} ({ROLES[sheet.contact.role]})",
    )


@every_system
def test_newcomers_are_the_living_who_were_made_for_any_game(system):
    first, second = f"{STEMS[system]}_3", f"{STEMS[system]}_1"
    game = veterans(system, "guest", first, second).game
    assert newcomers(game) == [first, second, None, None]
    game.crew = game.crew.losing(first)
    assert newcomers(game) == [second, None, None, None]


def test_a_life_lived_under_wanderer_makes_a_newcomer():
    story = STORY.format("wanderer").replace("wants {newcomer.goal}, and rings {newcomer.contact}", "lands")
    play = Play(story, ["new"])
    finished(play)
    assert newcomers(play.game) == ["wanderer_1", None, None, None]


def test_text_has_words_for_someone_with_no_goal_or_contact():
    assert veterans("space", "spacer_1").narration == "Pat wants a better life, and rings an old friend."


OWN = """
open_crew: true
pregens: [edda, echo]
crew:
  wanderer_1: {name: Kit, goal: Home, contact: {name: Ma Orrin, role: doctor}, contacts: {Old Tam: A friend}}
scenes:
  dock:
    text: "{wanderer_1.contact}, {edda.contact}"
    choices: {go: {label: Go, end: over}}
endings: {over: {title: Over, text: Over.}}
rules: wanderstar
"""


def test_an_authors_sheet_has_a_goal_and_contacts_and_is_no_newcomer():
    play = Play(OWN, ["edda", "wanderer_1"])
    assert play.narration == "Ma Orrin, Sennar Brightwell"
    assert play.holds("wanderer_1.goal.home and wanderer_1.contact.doctor and not newcomer.here")
    assert play.holds("wanderer_1.contact.ma_orrin and wanderer_1.contact.old_tam and edda.contact.sennar_brightwell")
    assert not play.holds("anyone.contact.tends_the_kiln or edda.contact.doctor or edda.goal.home")


@every_system
def test_a_goal_and_a_contact_are_written_as_an_author_would(system):
    rules = kit.adventure(STORY.format(system)).rules
    sheet = replace(next(iter(rules.roster.values())), goal="renown", contact=Contact("Vi", "broker"))
    written = rules.export(sheet)
    assert (written["goal"], written["contact"]) == ("renown", {"name": "Vi", "role": "broker"})
    assert kit.adventure(STORY.format(system) + f"crew: {{pat: {written}}}").rules.roster["pat"] == sheet


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        (("goal: Home", "goal: cake"), "unknown-name"),
        (("role: doctor", "role: vet"), "unknown-name"),
        ((", role: doctor", ""), "missing-key"),
    ],
)
def test_a_wrong_goal_or_contact_is_reported(wrong, code):
    assert kit.codes(OWN.replace(*wrong)) == [code]


def test_an_authors_own_name_wins():
    play = Play(OWN.replace("wanderer_1", "newcomer"), ["newcomer"])
    assert play.holds("newcomer.here and newcomer.goal.home")
