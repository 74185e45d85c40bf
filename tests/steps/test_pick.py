import pytest

from lantern.machine.events import AutoChosen, Picked, Resolved
from lantern.machine.inspecting import previews
from tests.kit import Play

PICKING = """
crew: {kit: {name: Kit}, jo: {name: Jo}}
vars: {carrier: {type: character}}
scenes:
  a:
    steps: [{pick: %s}, {set: {carrier: actor}}, {text: "{carrier}"}]
    end: done
endings: {done: {}}
"""


def test_the_player_picks_the_actor():
    game = Play(PICKING % "{label: Who goes}")
    assert (game.prompt.about, game.prompt.title, list(game.options)) == ("pick", "Who goes", ["kit", "jo"])
    assert (game.choose("jo").narration, game.values["carrier"]) == ("Jo", "jo")


@pytest.mark.parametrize(("pick", "crew", "actor"), [("jo", None, "Jo"), ("jo", ["kit"], "Kit"), ("{}", ["jo"], "Jo")])
def test_a_pick_with_one_answer_or_none_is_not_asked(pick, crew, actor):
    assert Play(PICKING % pick, crew).narration == actor


@pytest.mark.parametrize(("crew", "answers", "said"), [(None, ["jo"], [Picked("jo", "Jo")]), (["jo"], [], [])])
def test_a_pick_has_no_outcome_to_report(crew, answers, said):
    events = Play(PICKING % "{}", crew).choose(*answers).history
    assert [event for event in events if isinstance(event, Picked | Resolved | AutoChosen)] == said


def test_no_answer_is_more_careful_than_another():
    assert Play(PICKING % "{}").game.advice() is None


@pytest.mark.parametrize(("crew", "shown"), [(None, []), (["jo"], ["go"])])
def test_a_preview_sees_past_a_pick_only_if_it_asks_nothing(crew, shown):
    story = """
        crew: {kit: {name: Kit}, jo: {name: Jo}}
        scenes:
          a:
            choices:
              go: {label: Go, steps: [{pick: {}}, {test: {skill: recon, success: , failure: }}], end: crew_lost}
        """
    assert list(previews(Play(story, crew).game)) == shown
