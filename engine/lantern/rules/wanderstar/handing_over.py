"""Handing an item from one Wanderer to another, at any story menu."""

from lantern.i18n import N_, _, named, pgettext
from lantern.machine.procedure import Aside, Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, AgendaProcedure, Task, Tasks
from lantern.rules.kit.outcomes import always_done
from lantern.rules.wanderstar.crew import SUPPLIES, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.items import hand_over, holders, holding, without
from lantern.rules.wanderstar.sheets import Item
from lantern.rules.wanderstar.skills import rank_name, skill_name
from lantern.rules.wanderstar.supplies import take_stock
from lantern.story.blocks import Outline
from lantern.story.wording import clauses

HAND_OVER = "hand_over"


def _on_offer(world: World[Crew]) -> dict[str, tuple[Member, Item]]:
    return {id_: (holder, item) for id_, (holder, item) in holders(world.crew).items() if world.crew.left_of(item)}


def _use_to(member: Member, item: Item) -> str:
    """Their skill with it, and what it would do for their armour."""
    bare = without(member, item)
    equipped, parts = holding(bare, item), []
    if weapon := item.weapon:
        parts.append(
            _("{skill}: {rank}", skill=skill_name(weapon.skill), rank=rank_name(bare.sheet.rank(weapon.skill)))
        )
    if item.armor:
        parts.append(_("armour {armor} with it, {bare} without", armor=equipped.armor, bare=bare.armor))
    if item.rad:
        parts.append(_("Rad {rad} with it, {bare} without", rad=equipped.rad, bare=bare.rad))
    return clauses(parts)


class WhichItem(Task, frozen=True, tag="WhichItem"):
    def settle(self, world: World[Crew], /) -> Tasks | None:
        items = _on_offer(world)
        return None if len(items) > 1 else tuple(map(ToWhom, items))

    def ask(self, world: World[Crew], /) -> Question:
        items = _on_offer(world).items()
        options = (
            Option(id_, named(item.name), _("Carried by {name}", name=holder.name)) for id_, (holder, item) in items
        )
        return Decision(HAND_OVER, tuple(options), _("Hand over what?"), ("items",))

    def chose(self, world: World[Crew], option: str, /) -> Tasks:
        return (ToWhom(option),)


class ToWhom(Task, frozen=True, tag="ToWhom"):
    item: str

    def settle(self, world: World[Crew], /) -> Tasks | None:
        return None if self.item in _on_offer(world) else ()

    def ask(self, world: World[Crew], /) -> Question:
        holder, item = holders(world.crew)[self.item]
        others = [world.crew.member(who) for who in world.living if who != holder.id]
        options = [Option(member.id, member.name, _use_to(member, item)) for member in others]
        options.append(Option(holder.id, _("Leave it with {name}", name=holder.name), _use_to(holder, item)))
        return Decision(HAND_OVER, tuple(options), _("{item}: who takes it?", item=named(item.name)), ("items",))

    def chose(self, world: World[Crew], option: str, /) -> Tasks:
        holder, item = holders(world.crew)[self.item]
        if option != holder.id:
            hand_over(world, item, holder, option)
        return ()


class HandOver(AgendaProcedure, Aside, frozen=True, eq=False):
    declared: Declarations

    label = N_("Hand over")
    key = "h"
    advised = False
    progress_type = Agenda[WhichItem | ToWhom]

    @property
    def word(self) -> str:
        return pgettext("typed", "hand over")

    def outline(self) -> Outline:
        return always_done(SUPPLIES)

    def why_not(self, world: World[Crew]) -> str | None:
        if not _on_offer(world):
            return _("Nobody holds an item that is a weapon or armour.")
        return None if len(world.living) > 1 else _("There is nobody to hand anything to.")

    def begin(self, world: World[Crew]) -> Next:
        return self.work(world, (WhichItem(),))

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        take_stock(world, self.declared)
        return super().work(world, tasks)

    def refit(self, world: World[Crew], progress: Agenda[Task]) -> Next:
        return self.work(world, progress.tasks)
