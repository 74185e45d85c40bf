"""`join`, `leave` and `joins_later`, under every rule system."""

from random import Random

import pytest

from lantern.machine import inspecting
from lantern.machine.adventure import initial_state
from lantern.machine.events import MemberJoined, MemberLeft
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, RefusedError
from lantern.rules import SYSTEMS
from tests.conformance.players import any_answer
from tests.kit import Play, adventure

STORY = """
rules: RULES
crew: {ann: {name: Ann, SHEET}, cy: {name: Cy, joins_later: true, SHEET}, bob: {name: Bob, SHEET}}
shared_choices:
  hail: {label: Hail, join: [cy]}
  part: {label: Part, leave: [actor]}
  back: {label: Back, join: [ann, bob]}
  swap: {label: Swap, join: [cy], leave: [ann, bob]}
scenes:
  yard:
    offer: [hail, part, back, swap]
    choices:
      next: {label: Next, goto: yard}
      stop: {label: Stop, end: over}
      CHOICES
endings: {over: {title: Over}}
"""
SHEETS = {
    "space": "stats: {athletics: 3, stem: 2, culture: 2, extra: 2}, specializations: [law], quirks: [precognition]",
    "star_heist": "skills: {tootin: 2}, gear: {Hatpin: [locks], Stamp: [officials]}, weapon: knife",
}
FIGHTERS = ("wanderstar", "space", "star_heist")
ACTIONS = """actions: {
  hail: {label: Hail, join: [cy]}, part: {label: Part, leave: [actor]}, back: {label: Back, join: [ann, bob]},
  swap: {label: Swap, join: [cy], leave: [ann, bob], foes_arrive: rat, once: true}, wait: {label: Wait}}"""
ACTIONS = " ".join(ACTIONS.split())
OUTCOMES = "won: {text: Won.}, lost: {text: Lost.}"


def story(rules, more="", **choices):
    written = "\n      ".join(f"{name}: {{label: Do, {keys}}}" for name, keys in choices.items())
    return STORY.replace("RULES", rules).replace("SHEET", SHEETS.get(rules, "")).replace("CHOICES", written) + more


def fight_story(rules, keys="", more=""):
    foes = "foes: {rat: {name: Rat}}\n"
    return story(rules, foes + more, fight=f"fight: {{foes: [rat], {ACTIONS}, {keys} {OUTCOMES}}}")


def to_a_turn(play):
    """The crew throws sixes and the foes ones."""
    while play.prompt.about not in ("turn", "story"):
        if isinstance(play.prompt, Decision):
            play.choose(play.game.advice())
        else:
            play.roll(*[1 if play.prompt.roller == "Rat" else 6] * play.prompt.count)
    return play


def turns(play, count):
    takers = []
    for _ in range(count):
        takers.append(to_a_turn(play).game.actor)
        play.choose("wait")
    return takers


def on_the_board(play):
    return {row.cells[0].lower() for row in inspecting.board(play.game).rows if not row.hostile}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_who_joins_later_does_not_set_out(rules):
    assert Play(story(rules)).holds("crew.size == 2 and not crew.cy and not cy.here and not cy.lost")
    with pytest.raises(RefusedError, match="no characters to choose" if rules == "none" else "Choose from ann and bob"):
        Play(story(rules), ["cy"])


@pytest.mark.parametrize("rules", SYSTEMS)
def test_joining_and_leaving_change_the_facts_once(rules):
    play = Play(story(rules)).choose("hail")
    assert MemberJoined("cy", "Cy") in play.events and play.game.members == ("ann", "cy", "bob")
    assert MemberJoined("cy", "Cy") not in play.choose("hail").events
    assert MemberLeft("ann", "Ann") in play.choose("part").events
    assert play.holds("crew.size == 2 and crew.cy and not crew.ann and not ann.here and not ann.lost")
    assert play.choose("part", "part").game.members == ("bob",)


def test_the_pregens_set_out_if_every_written_sheet_joins_later():
    written = "crew: {cy: {joins_later: true}}\nscenes: {a: {join: [cy], end: b}}\nendings: {b: }\nrules: "
    assert Play(written + "wanderer").game.members == ("stranger", "cy")
    assert Play(written + "none").game.members == ("cy",)


@pytest.mark.parametrize(
    ("rules", "change", "fact"),
    [
        ("wanderstar", "hazard: {damage: 1D, ap: 9, max: 1}", "ann.hurt"),
        ("space", "wounds: 2", "ann.wounds == 2"),
        ("star_heist", "health: -2", "ann.hurt"),
        ("wanderer", "gain: blade", "ann.skill.blade"),
    ],
)
def test_whoever_returns_is_as_they_left(rules, change, fact):
    play = to_a_turn(Play(story(rules, change=change)).choose("change"))
    before = play.state.crew
    assert not play.choose("part", "next").holds(fact)
    assert play.choose("back").holds(fact) and play.state.crew == before


@pytest.mark.parametrize(
    ("rules", "loss"), [("wanderstar", "hazard: {damage: 2D, scale: heavy}"), ("star_heist", "capture: actor")]
)
def test_the_lost_neither_join_nor_leave_nor_count_as_company(rules, loss):
    play = Play(story(rules, lose=loss, send="leave: [ann, bob]")).choose("lose", "back", "send")
    assert play.holds("ann.lost and not ann.here and bob.here")


def test_what_lasts_for_a_scene_ends_for_those_away():
    play = Play(story("star_heist", "boons: {lucky: {name: Lucky, lasts: scene, dice: 1}}", luck="gain: lucky"))
    assert play.choose("luck", "part", "back").holds("ann.boon.lucky")
    assert not Play(play.adventure).choose("luck", "part", "next", "back").holds("ann.boon.lucky")
    seers = story("space", look='foresee: "true"')
    assert not Play(seers).choose("look", "part", "back").holds("seer == ann")
    assert Play(seers).choose("look", "part", "next", "back").holds("seer == ann")


@pytest.mark.parametrize("rules", FIGHTERS)
def test_a_newcomer_to_a_fight_takes_turns_and_a_leaver_does_not(rules):
    play = to_a_turn(Play(fight_story(rules)).choose("fight")).choose("hail")
    assert sorted(turns(play, 2)) == ["bob", "cy"]
    assert to_a_turn(play).game.actor == "ann"
    assert set(turns(play.choose("part"), 4)) == on_the_board(play) == {"bob", "cy"}


@pytest.mark.parametrize("rules", FIGHTERS)
def test_leaving_and_returning_gains_no_second_turn(rules):
    play = to_a_turn(Play(fight_story(rules)).choose("fight")).choose("part")
    assert to_a_turn(to_a_turn(play).choose("back")).holds("actor == ann and fight.round == 2")


@pytest.mark.parametrize("rules", FIGHTERS)
def test_an_event_can_change_the_whole_crew(rules):
    play = Play(fight_story(rules, "events: {relief: {join: [cy], leave: [ann, bob], foes_arrive: rat}},"))
    assert turns(play.choose("fight"), 1) == ["cy"]


def test_a_duel_takes_no_newcomer_and_is_lost_when_its_fighter_leaves():
    play = to_a_turn(Play(fight_story("space", "who: ann,")).choose("fight")).choose("hail")
    assert to_a_turn(play).game.actor == "ann"
    assert play.choose("part").narration == "Lost."


def test_a_newcomer_is_aboard_and_takes_the_controls_of_whoever_leaves():
    play = Play(fight_story("wanderstar", "vehicle: groundcar,")).choose("fight")
    rows = inspecting.board(to_a_turn(to_a_turn(play).choose("swap")).game).rows
    assert [row.cells[2:] for row in rows if row.cells[0] == "Cy"] == [("Aboard", "driving")]


def test_the_stunned_come_round_when_the_last_one_standing_leaves():
    text = fight_story("wanderstar").replace("name: Rat", "name: Rat, damage: 3D, range: short, traits: [stun]")
    play = to_a_turn(Play(text).choose("fight"))
    while not any(member.stunned for member in play.state.crew.members):
        if isinstance(play.prompt, Decision):
            play.choose("wait" if "wait" in play.options else play.game.advice())
        else:
            play.roll(*[6 if play.prompt.roller == "Rat" else 1] * play.prompt.count)
    while play.prompt.about != "turn":
        play.roll(*[1] * play.prompt.count)
    assert "is no longer stunned." in play.choose("part").text and play.state.crew.battles


@pytest.mark.parametrize("then", ["", ", goto: yard"])
def test_a_life_ends_when_the_one_who_lives_it_leaves(then):
    play = Play(story("wanderer", live=f"life: {{events: {{off: {{at: term, leave: [actor]{then}}}}}}}"))
    play.choose("live")
    while not play.game.at_story_menu:
        play.answer(any_answer(play.game, Random(1), careful=True))
    assert play.game.members == ("bob",)
    assert play.choose("back").holds("ann.careers == 1")


def test_only_those_who_are_there_at_the_end_earn_experience():
    play = Play(story("wanderstar")).choose("hail", "part", "stop")
    assert [play.state.crew.kept_sheet(who).xp for who in ("ann", "bob", "cy")] == [0, 1, 1]


_CHURN = "offer: [hail, part, back, swap]"
_EVENTS = f"events: {{a: {{round: 2, leave: [actor]}}, b: {{round: 3, {_CHURN}}}}},"
_TEST = "success: {leave: [actor]}, failure: {join: [cy, ann]}"
CHURNING = {
    "wanderstar": story(
        "wanderstar",
        "foes: {rat: {damage: 2D, hits: 3, flanks: true}, gun: {damage: 3D, range: short, traits: [stun, blast]}}\n"
        "items: {rifle: {weapon: {damage: 3D, range: short, uses: 3, traits: [slow]}, armor: 7}}\n"
        f"routines: {{ride: {{fight: {{foes: [rat, gun], vehicle: groundcar, {ACTIONS}, {_EVENTS} {OUTCOMES}}}}}}}",
        fight=f"give: [rifle], fight: {{foes: [rat, gun], range: short, {ACTIONS}, {_EVENTS} {OUTCOMES}}}",
        ride="call: ride",
        fall="take: [rifle], steps: [{hazard: {damage: 1D, who: all}}, {leave: [harmed]}]",
        test=f"test: {{skill: recon, who: all, {_TEST}}}",
    ),
    "space": fight_story("space", _EVENTS),
    "star_heist": story(
        "star_heist",
        "foes: {rat: {name: Rat}}",
        fight=f"fight: {{foes: [rat, rat], {ACTIONS}, {_EVENTS} {OUTCOMES}}}",
        test=f"test: {{skill: rootin, minor: {{label: Go, leave: [actor]}}, boon: {{{_CHURN}}}, {_TEST}}}",
    ),
    "wanderer": story(
        "wanderer",
        live=f"life: {{iron_man: true, terms: 2, events: {{a: {{at: term, {_CHURN}}}, b: {{at: death, {_CHURN}}}}}}}",
        test=f"test: {{skill: blade, {_TEST}}}",
    ),
}


@pytest.mark.once
@pytest.mark.parametrize("rules", CHURNING)
def test_any_play_keeps_everyone_in_one_place_and_each_item_in_one_pair_of_hands(rules, answers=600):
    played, chance, game = adventure(CHURNING[rules]), Random(answers), None
    for _ in range(answers):
        if game is None or isinstance(game.prompt, Ended):
            game = Game.opening(played, initial_state(played, played.party()))
        game.answer(any_answer(game, chance))
        inspecting.board(game)
        everyone = [member.id for member in game.crew.members + game.crew.away]
        assert sorted(everyone) in (["ann", "bob"], ["ann", "bob", "cy"])
        assert game.living or game.ending == "crew_lost"
        if rules == "wanderstar" and game.living:
            assert tuple(item.id for who in game.living for item in game.crew.member(who).items) == game.items
