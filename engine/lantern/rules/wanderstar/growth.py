"""Growing in mid-story: the `advance` step, and the `lose_bane` effect."""

from collections.abc import Mapping

from msgspec.structs import replace

from lantern.i18n import N_, _
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, Task, Tasks
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word, read_victims
from lantern.rules.wanderstar.advancement import KEEP, PRICES, Award, Finale, MarkRoll, Purchase, purchases_for, tally
from lantern.rules.wanderstar.catalogue import BANES, PREGENS, SKILLS_USED
from lantern.rules.wanderstar.crew import FIRST_MOMENTUM, MOMENTUM, TRAINING, Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.tasks import Context
from lantern.story.blocks import Outline, Who
from lantern.story.effects import RuleEffect
from lantern.story.source import Node
from lantern.story.wording import listed

_MORE, _BACK, _BOON_FOR = "more", "back", "boon_for:"
_SHORTLIST = {"skill": 3, "bane": 1, "boon": 2}
"""How many of each kind are on the first menu."""


class Training(Task, frozen=True, tag="Spending"):
    """One Wanderer's spending. The few best buys come first, with all the rest behind them."""

    who: str
    lately: tuple[str, ...] = ()
    """The skills that they marked, and the names of the Banes that came into play."""
    browsing: bool = False
    for_a_boon: bool = False
    """It is asked though their XP buys nothing dearer."""

    def _shortlist(self, context: Context, purchases: Mapping[str, Purchase]) -> list[str]:
        def appeal(id_: str) -> tuple[int, ...]:
            subject, sheet = purchases[id_].subject, purchases[id_].sheet
            if isinstance(subject, str):
                return (subject in self.lately,)
            openings = sum(context.declared.openings[word] for word in subject.applies)
            if purchases[id_].kind == "bane":
                return subject.name in self.lately, openings
            return openings > 0, max(map(sheet.rank, SKILLS_USED[subject.applies[0]])), openings

        ranked = sorted(purchases, key=appeal, reverse=True)
        by_kind = {kind: [id_ for id_ in ranked if purchases[id_].kind == kind] for kind in _SHORTLIST}
        skills, last = by_kind["skill"], _SHORTLIST["skill"] - 1
        if skills and (best := next(id_ for id_ in purchases if id_ in skills)) not in skills[:last]:
            skills.insert(last, best)
        return [id_ for kind, most in _SHORTLIST.items() for id_ in by_kind[kind][:most]]

    def settle(self, context: Context, /) -> Tasks | None:
        is_asked = self.for_a_boon or context.member(self.who).sheet.xp >= PRICES["skill"]
        return None if is_asked and purchases_for(context, self.who) else ()

    def ask(self, context: Context, /) -> Question:
        sheet, purchases, price = context.member(self.who).sheet, purchases_for(context, self.who), PRICES["skill"]
        title = _("{name} has {xp} XP to spend.", name=sheet.known_as, xp=sheet.xp)
        if self.browsing:
            everything = (purchase.option(id_) for id_, purchase in purchases.items())
            return Decision("advance", (Option(_BACK, _("Back")), *everything), title, ("xp",))
        saving = _("Save up: ask again at {xp} XP, the price of a rank", xp=price) if sheet.xp < price else ""
        short = self._shortlist(context, purchases)
        options = [Option(KEEP, _("Keep the XP"), saving), *(purchases[id_].option(id_) for id_ in short)]
        if len(short) < len(purchases):
            options.append(Option(_MORE, _("Something else"), _("All that it can buy")))
        return Decision("advance", tuple(options), title, ("xp",))

    def chose(self, context: Context, option: str, /) -> Tasks:
        if option in (_MORE, _BACK):
            return (replace(self, browsing=option == _MORE),)
        context.amend(self.who, saving=option == KEEP)
        if option == KEEP:
            return ()
        purchases_for(context, self.who)[option].make(context, self.who)
        return (replace(self, browsing=False),)

    def advise(self, context: Context, decision: Decision, /) -> str:
        """A rank in their best skill that has just failed them, or else in their best. Less XP is saved for that."""
        ids = [option.id for option in decision.options]
        return ids[0] if self.browsing else next((id_ for id_ in ids if id_.startswith("skill:")), KEEP)


class SmallChange(Task, frozen=True, tag="SmallChange"):
    """One question for all whose XP buys only a Boon. Whoever saves is left in peace until it buys a rank."""

    def _buyers(self, context: Context) -> list[str]:
        members = map(context.member, context.world.living)
        return [
            it.id for it in members if it.sheet.xp < PRICES["skill"] and not it.saving and purchases_for(context, it.id)
        ]

    def settle(self, context: Context, /) -> Tasks | None:
        return None if self._buyers(context) else ()

    def ask(self, context: Context, /) -> Question:
        buyers = self._buyers(context)
        saving = _("Save up: ask again at {xp} XP, the price of a rank", xp=PRICES["skill"])
        options = [Option(KEEP, _("Keep the XP"), saving)]
        for who in buyers:
            label, held = _("A Boon for {name}", name=context.name(who)), context.member(who).sheet.xp
            options.append(Option(_BOON_FOR + who, label, _("{price} of {xp} XP", price=PRICES["boon"], xp=held)))
        title = _("{names} could buy a Boon.", names=listed([context.name(who) for who in buyers]))
        return Decision("advance", tuple(options), title, ("xp",))

    def chose(self, context: Context, option: str, /) -> Tasks:
        buyers = self._buyers(context)
        if option != KEEP:
            return Training(option.removeprefix(_BOON_FOR), for_a_boon=True), *[self] * (len(buyers) > 1)
        for who in buyers:
            context.amend(who, saving=True)
        return ()


class Advance(Finale, frozen=True, eq=False):
    progress_type = Agenda[Award | MarkRoll | Training | SmallChange]

    def outline(self) -> Outline:
        return always_done(TRAINING, MOMENTUM)

    def begin(self, world: World[Crew]) -> Next:
        earned, living = tally(world, midway=True), [world.crew.member(who) for who in world.living]
        spending = [
            Training(member.id, (*(skill for who, skill in world.crew.marks if who == member.id), *member.invoked))
            for member in living
        ]
        for member in living:
            world.crew = world.crew.amended(member.id, invoked=(), overcome=(), momentum=FIRST_MOMENTUM)
        if any(member.momentum != FIRST_MOMENTUM for member in living):
            world.emit(sentence(N_("Momentum returns to {momentum}."), momentum=FIRST_MOMENTUM))
        return self.work(world, (*earned, *spending, SmallChange()))

    def refit(self, world: World[Crew], progress: Agenda[Task]) -> Next:
        return self.work(world, progress.tasks)


def read_advance(declared: Declarations, node: Node, reader: Reader) -> Advance:
    if not node.flag(True):
        reader.report("wrong-type", node.at, "`advance` can only be true", "for no advancement here, take the key out")
    return Advance({}, declared)


class LoseBane(RuleEffect, frozen=True):
    who: Who
    banes: tuple[str, ...]
    """As conditions spell them. With none, any will do."""

    changes = frozenset({TRAINING})

    def apply(self, world: World[Crew]) -> None:
        for member in map(world.crew.member, world.present(self.who)):
            held = {fact_word(bane.name): bane for bane in member.sheet.banes}
            if bane := next((held[word] for word in self.banes or held if word in held), None):
                sheet = replace(member.sheet, banes=tuple(other for other in member.sheet.banes if other != bane))
                overcome = member.overcome + (bane,) * (bane.name in member.invoked)
                world.crew = world.crew.amended(member.id, sheet=sheet, overcome=overcome)
                world.emit(sentence(N_("{name} is rid of a Bane: {target}."), "good", name=member.name, target=bane))


def read_lose_bane(declared: Declarations, node: Node, reader: Reader) -> LoseBane:
    sheets = (*PREGENS.values(), *declared.roster.values())
    known = dict.fromkeys(fact_word(bane.name) for bane in (*BANES, *(it for sheet in sheets for it in sheet.banes)))
    named = (reader.word(Node(fact_word(each.text()), each.at), known, "Bane") for each in node["bane"].each())
    return LoseBane(read_victims(reader, node), tuple(filter(None, named)))
