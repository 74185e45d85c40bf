import pytest

from lantern.bundled import bundled
from lantern.story.edges import Nested, edges, reachable, subtree
from tests.kit import adventure

STORY = """
clocks: {flood: {size: 2, when_full: {call: wade}}, idle: {size: 2}}
foes: {rat: {hits: 1}}
routines: {wade: {steps: [{text: Wet.}]}}
shared_choices: {wait: {label: Wait}}
scenes:
  a: {%s, end: crew_lost}
"""
FIGHT = "fight: {foes: [rat], won: , lost: , actions: {shout: {label: Shout}}, events: {leak: {round: 2}}}"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("text: Dry.", []),
        ("tick: {flood: 1}, call: wade", ["clocks.flood", "routines.wade"]),
        ("tick: {flood: -1}, set: {idle: 2}", []),
        ("choices: {go: {label: Go}}, offer: [wait], otherwise: ", ["choice", "otherwise", "shared_choices.wait"]),
        ("branch: [{if: flood > 0}, {text: Dry.}]", ["arm", "arm"]),
        ("steps: [{text: One.}, {call: wade}]", ["part", "part"]),
        ("table: {rows: {1-3: , 4-6: }}", ["outcome", "outcome"]),
        ("pick: {}", []),
        (FIGHT, ["outcome", "outcome", "action", "interruption"]),
    ],
)
def test_each_thing_that_a_block_can_run_is_an_edge(keys, expected):
    block = adventure(STORY % keys).scenes["a"].block
    assert [edge.kind if isinstance(edge, Nested) else edge.owner for edge in edges(block)] == expected


def test_reaching_follows_references_but_not_out_of_a_closed_block():
    story = adventure(STORY % "tick: {flood: 1, idle: 1}, offer: [wait]")
    scene, routine = story.scenes["a"].block, story.routines["wade"]
    places = ["scenes.a", "clocks.flood", "shared_choices.wait:wait", "routines.wade", "routines.wade/steps.0"]
    assert [block.place for block in reachable(story, [scene])] == places
    assert [block.place for block in reachable(story, [scene], closed={routine})] == places[:-1]


@pytest.mark.parametrize("name", ["cold_lantern", "after_you", "hyper_rail_one", "eel_kings_loan"])
def test_every_block_that_was_read_is_inside_its_owner(name):
    story = adventure(bundled("adventures") / name)
    owners = [scene.block for scene in story.scenes.values()] + [*story.routines.values()]
    owners += [choice.block for choice in story.shared_choices.values()]
    owners += [clock.when_full for clock in story.clocks.values() if clock.when_full]
    assert sorted(block.place for owner in owners for block in subtree(owner)) == sorted(story.blocks)
