"""Small Star Heist adventures for the tests."""

from tests.kit import Play

DECLARED = """
rules: star_heist
open_crew: true
vars: {minors: {max: 9}, majors: {max: 9}, lucky: false}
items:
  skeleton_key: {name: Skeleton key, edge: [locks]}
boons:
  keen: {name: Keen, situation: [rootin], dice: 1}
  deadly: {name: Deadly, lasts: for_good, situation: [shootin], damage: 2}
  hoard: {name: Hoard, lasts: game, dice: 8}
consequences:
  shaky: {name: Shaky, penalty: 1}
  lame: {name: Lame, lasts: game, situation: [bootin], penalty: 3}
  wanted: {name: Wanted, lasts: for_good, situation: [tootin], penalty: 1}
foes:
  guard: {name: Guard}
  cook: {name: Cook, unprepared: true}
  boss: {name: Boss, health: 9, damage: 5, skill: bootin, points: 2}
endings:
  over: {title: Over, text: Done.}
"""

ENDS = "success: {text: It works.}, failure: {text: It fails.}"
OUTCOMES = "won: {text: You won.}, lost: {text: You lost.}"


def story(**choices):
    """A hub with these choices, each given as the inside of a YAML mapping, and `onward` to a fresh scene."""
    menu = "".join(f"      {name}: {{label: {name}, {block}}}\n" for name, block in choices.items())
    return (
        f"scenes:\n  hub:\n    choices:\n{menu}"
        f"      onward: {{label: Onward, goto: hub}}\n      stop: {{label: Stop, end: over}}\n{DECLARED}"
    )


def play(crew, **choices):
    return Play(story(**choices), crew.split())


def roll_of(skill, more=""):
    return f"test: {{skill: {skill}, {more}{', ' if more else ''}{ENDS}}}"


def fight_with(foes, more=""):
    return f"fight: {{foes: [{foes}], {more}{', ' if more else ''}{OUTCOMES}}}"


def bandit(game, who):
    return game.adventure.rules.summary(game.state.crew, who)
