"""Characters joining the crew and leaving it in the course of a story."""

from typing import Any

from msgspec.structs import replace

from lantern.machine.events import MemberJoined, MemberLeft
from lantern.machine.world import World


def join(world: World[Any], who: str | None) -> None:
    crew = world.crew
    member = next((member for member in crew.away if member.id == who), None)
    if who is None or who in world.members or world.is_lost(who) or not (member or who in world.roster):
        return
    members = [*crew.members, member or world.member_type.joining(who, world.roster[who])]
    if not world.story.open_crew:
        order = list(world.roster)
        members.sort(key=lambda member: order.index(member.id) if member.id in order else len(order))
    world.actor = world.actor or who
    world.crew = replace(crew, members=tuple(members), away=tuple(it for it in crew.away if it is not member))
    world.emit(MemberJoined(who, world.person(who).name))


def leave(world: World[Any], who: str | None) -> None:
    if who is None or who not in world.living or len(world.living) == 1:
        return
    crew, member = world.crew, world.crew.member(who)
    world.crew = replace(crew, members=tuple(it for it in crew.members if it is not member), away=(*crew.away, member))
    # Settled now, so that the part does not go back to them when they return.
    world.actor = world.actor or who
    world.emit(MemberLeft(who, member.name))
