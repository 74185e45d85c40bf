"""Which choice each thing that happened in a game was the doing of, if any."""

from collections.abc import Iterable

from msgspec import Struct

from lantern.machine import events as told
from lantern.machine.adventure import Adventure
from lantern.machine.events import Event
from lantern.ui.consequences.tracing import AMOUNTS, Asked, HandedBack
from lantern.ui.consequences.ways_in import WaysIn
from lantern.ui.words.events import describe_answer

LASTING = (told.Noted, told.ItemGained, told.Achieved, told.MemberJoined, told.MemberLeft)


class Aftermath(Struct):
    """`results` are the choice's own doing. `sequel` is what else was noted or awarded before the next choice."""

    place: str
    label: str
    scene: str
    typed: str | None = None
    results: list[Event] = []
    sequel: list[Event] = []
    scenes_on: int = 0
    """How many scenes have been entered since its own exit."""


def aftermaths(adventure: Adventure, events: Iterable[Event]) -> list[Aftermath]:
    """One for each time that a choice was made, or an answer typed."""
    ways_in = WaysIn(adventure)
    choices: list[Aftermath] = []
    running: list[Aftermath] = []
    scene, asked, past_heading, in_story = "", "", False, False
    for event in events:
        match event:
            case Asked():
                asked = event.place
            case told.Chose() | told.Answered():
                if isinstance(event, told.Chose):
                    choices.append(Aftermath(event.place, event.label, scene))
                else:
                    choices.append(Aftermath(asked, describe_answer(event), scene, event.text))
                running = [*(choice for choice in running if not choice.scenes_on), choices[-1]]
                past_heading, in_story = False, True
            case HandedBack():
                del running[-1:]
            case told.SceneEntered():
                scene, past_heading, running = event.scene, past_heading or bool(event.title), running[-1:]
                for choice in running:
                    choice.scenes_on += 1
                in_story = True
            case told.RuleEvent() | told.Resolved() | told.Narration() | told.VariedNarration():
                in_story = not isinstance(event, told.RuleEvent)
            case _ if choices and isinstance(event, LASTING + AMOUNTS):
                # What the rules hand out in their own right is no choice's doing.
                choice = running[-1] if running and in_story else choices[-1]
                if running and in_story and _is_owed_to(choice, event, scene, past_heading, adventure, ways_in):
                    choice.results.append(event)
                elif isinstance(event, told.Noted | told.Achieved):
                    choices[-1].sequel.append(event)
    return choices


def _is_owed_to(
    choice: Aftermath, event: Event, scene: str, past_heading: bool, adventure: Adventure, ways_in: WaysIn
) -> bool:
    if not choice.scenes_on:
        return not (isinstance(event, told.VariableChanged) and choice.typed and event.value == choice.typed)
    if isinstance(event, told.Achieved) and choice.scenes_on == 1:
        return True
    # With no rules a story tends to be short sections, each of which is what a choice led to.
    if past_heading and (adventure.rules.has_characters or isinstance(event, AMOUNTS)):
        return False
    return ways_in.all_pass(choice.place, scene)
