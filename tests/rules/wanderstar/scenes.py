"""One-scene adventures for the Wanderstar tests, and short ways to play them."""

import json

from lantern.machine.inspecting import board
from lantern.machine.prompts import Decision, Roll
from lantern.rules.wanderstar.catalogue import PREGENS
from tests.kit import Play

HIT, MISS = (6, 5), (1, 2)
PISTOL = {"name": "Pistol", "damage": "3D", "range": "short"}
SKILLED = dict.fromkeys(("recon", "athletics", "ranged_weapons", "close_quarters", "driving", "piloting"), "trained")
THUG = {"name": "Thug", "damage": "2D", "hits": 2}
POST = {"name": "Post", "hits": 9}


def story(*steps, crew=None, pregens=None, **sections):
    """Runs the blocks in order, then waits at a menu with `again` and `finish`."""
    top = {"format": 1, "id": "sample", "title": "Sample", "start": "work"}
    top |= {"pregens": pregens} if pregens else {"crew": crew or {"kit": sheet()}}
    after = {"again": {"label": "Again", "goto": "work"}, "finish": {"label": "Finish", "end": "over"}}
    top["scenes"] = {"work": {"steps": list(steps), "goto": "after"}, "after": {"choices": after}}
    top["endings"] = {"over": {"title": "Over", "text": "It is over."}}
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in (top | sections).items())


def sheet(name="Kit", **keys):
    return {"name": name, "skills": SKILLED, "armor": 6, "weapons": {"pistol": PISTOL}} | keys


MEDIC = sheet("Doc", skills={"survival": "trained"}, gear=["First-aid kit"])
TRIO = {"kit": sheet(), "doc": MEDIC, "jo": sheet("Jo", skills={"survival": "expert"})}
WITH_MEDIC = {"kit": sheet(), "doc": MEDIC}
OPEN = story({}, pregens=list(PREGENS), open_crew=True)


def armed(**weapon):
    return sheet(weapons={"gun": {"name": "Gun", "damage": "3D", "range": "short", **weapon}})


def said(*outcomes):
    return {outcome: {"text": outcome} for outcome in outcomes}


def check(skill="recon", **keys):
    return {"test": {"skill": skill, **said("success", "failure"), **keys}}


def hazard(damage="2D", **keys):
    return {"hazard": {"damage": damage, **keys}}


def member(play, who="kit"):
    return play.adventure.rules.summary(play.state.crew, who)


def carried(play, who="kit"):
    return play.state.crew.member(who).kept_sheet


def outcome(play):
    return play.text.splitlines()[-1]


def suffer(play, *tracks):
    """Takes a 2D hazard for one trauma against armour 6, for each track."""
    for index, track in enumerate(tracks):
        if index:
            play.choose("again")
        play.roll(3, 3)
        if play.prompt.about == "trauma":
            play.choose(track)
    return play


def fight(foe=THUG, kit=None, *, first=True, crew=None, foes=None, before=(), sections=None, party=None, **keys):
    """A fight with initiative rolled: the crew goes first in its order, unless `first` is false."""
    foes = foes or {"thug": foe}
    step = {"fight": {"foes": keys.pop("facing", list(foes)), **said("won", "lost"), **keys}}
    pregens = crew if isinstance(crew, list) else None
    crew = None if pregens else crew or {"kit": kit or sheet()}
    play = Play(story(*before, step, crew=crew, pregens=pregens, foes=foes, **sections or {}), party)
    return roll_initiative(play, first)


def roll_initiative(play, first=True):
    rules = play.adventure.rules
    names = [each.person.name for each in rules.roster.values()]
    while isinstance(play.prompt, Roll) and play.prompt.about == "initiative":
        play.roll(*[6 if (play.prompt.roller in names) == first else 1] * play.prompt.count)
    return play


def offered(play):
    """Every option of a turn, from the short menu and the long."""
    options = play.options
    if "fight:more" in options:
        options |= play.choose("fight:more").options
        play.choose("fight:back")
    return options


def do(play, *options):
    for option in options:
        if option not in play.options:
            play.choose("fight:more")
        play.choose(option)
    return play


def attack(play, option, *faces):
    """Attacks without Advantage."""
    do(play, f"attack:{option}")
    if isinstance(play.prompt, Decision):
        play.choose(next(iter(play.options)))
    return play.roll(*faces)


def avoid(play, *faces):
    if isinstance(play.prompt, Decision):
        play.choose("avoid" if play.prompt.about == "avoid" else next(iter(play.options)))
    return play.roll(*faces)


def rows(play):
    return {row.cells[0]: row.cells[1:] for row in board(play.game).rows}
