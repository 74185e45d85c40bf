"""Undoing harm: the `rest`, `recover` and `repair` effects, and first aid in a fight or at any story menu."""

from collections.abc import Collection

from lantern.i18n import N_, _, pgettext
from lantern.machine.procedure import Aside, Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, Task, Tasks
from lantern.rules.kit.outcomes import always_done
from lantern.rules.wanderstar.attempts import Challenge, Offer, offer, with_characteristics
from lantern.rules.wanderstar.crew import LIGHT, MOMENTUM, NODES, SUPPLIES, TRAUMA, VEHICLES, Crew, Hull, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.names import node_name
from lantern.rules.wanderstar.skills import TRAINED
from lantern.rules.wanderstar.supplies import take_stock
from lantern.rules.wanderstar.tasks import Context, TaskProcedure, TestTask
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.story.blocks import Outline
from lantern.story.effects import RuleEffect

_KIT = "first_aid_kit"


def heal(world: World[Crew], who: str, nodes: Collection[str]) -> None:
    member = world.crew.member(who)
    if cleared := tuple(node for node in member.trauma if node in nodes):
        world.crew = world.crew.amended(
            who,
            trauma=tuple(node for node in member.trauma if node not in nodes),
            irradiated=tuple(node for node in member.irradiated if node not in nodes),
        )
        world.emit(sentence(N_("{name} is no longer {nodes}."), "good", "recovery", name=member.name, nodes=cleared))


class Recovery(RuleEffect, frozen=True):
    declared: Declarations
    thorough: bool
    """Proper care, as against a rest, which does nothing for lasting trauma or for what radiation marked."""

    changes = frozenset({TRAUMA, SUPPLIES})

    def apply(self, world: World[Crew]) -> None:
        for who in world.living:
            member = world.crew.member(who)
            heal(world, who, NODES if self.thorough else [node for node in LIGHT if node not in member.irradiated])
            if member.wear and member.sheet.self_mending:
                world.crew = world.crew.amended(who, wear=0)
                world.emit(sentence(N_("{name}'s armour mends itself."), "good", name=member.name))
        take_stock(world, self.declared)


class Repair(RuleEffect, frozen=True):
    vehicles: tuple[Vehicle, ...]

    changes = frozenset({VEHICLES})

    def apply(self, world: World[Crew]) -> None:
        for vehicle in self.vehicles:
            if world.crew.hull(vehicle.id) != Hull(vehicle.id):
                world.crew = world.crew.with_hull(Hull(vehicle.id))
                world.emit(sentence(N_("{vehicle} is repaired."), "good", vehicle=vehicle))


def is_medic(context: Context, who: str) -> bool:
    sheet = context.member(who).sheet
    return sheet.rank("survival") >= TRAINED and (_KIT in context.world.items or sheet.carries(_KIT))


def treatable(member: Member) -> list[str]:
    return [] if member.patched else [node for node in LIGHT if node in member.trauma and node not in member.irradiated]


class Treatment(TestTask, frozen=True, tag="Treatment"):
    medics: tuple[str, ...]
    patient: str
    node: str

    about = "first_aid"
    lesson = "first_aid"

    @property
    def id(self) -> str:
        return f"first_aid:{self.patient}:{self.node}"

    def offer(self, context: Context, /) -> Offer:
        challenge = Challenge(
            with_characteristics("survival"), ("first_aid",), context.declared.tools_among(context.world.items)
        )
        return offer(tuple(map(context.member, self.medics)), challenge)

    def title(self, context: Context, /) -> str:
        return _("First aid for {name}.", name=context.name(self.patient))

    def after(self, context: Context, passed: bool, /) -> Tasks:
        if not context.crew.battles:
            context.amend(self.patient, tended=True)
        if passed:
            context.amend(self.patient, patched=True)
            heal(context.world, self.patient, (self.node,))
        return ()


def _treatments(context: Context) -> dict[str, Treatment]:
    """What can be tried outside a fight, the worst hurt first."""
    medics = [who for who in context.world.living if is_medic(context, who)]
    treatments = [
        Treatment(others, patient.id, node)
        for patient in sorted(map(context.member, context.world.living), key=lambda member: -len(member.trauma))
        if not patient.tended and (others := tuple(who for who in medics if who != patient.id))
        for node in treatable(patient)
    ]
    return {treatment.id: treatment for treatment in treatments}


class Triage(Task, frozen=True, tag="Triage"):
    def settle(self, context: Context, /) -> Tasks | None:
        treatments = _treatments(context)
        if len(treatments) == 1:
            return self.chose(context, *treatments)
        return None if treatments else ()

    def ask(self, context: Context, /) -> Question:
        options = []
        for id_, each in _treatments(context).items():
            detail = _("Clear {condition}", condition=node_name(each.node))
            options.append(each.offer(context).summary(Option(id_, context.name(each.patient)), detail))
        return Decision("first_aid", tuple(options), _("First aid for whom?"), ("first_aid",))

    def chose(self, context: Context, option: str, /) -> Tasks:
        treatment = _treatments(context)[option]
        name = context.name(treatment.patient)
        context.tell(N_("First aid for {name}, who is {condition}."), name=name, condition=treatment.node)
        return (treatment,)


class FirstAid(TaskProcedure, Aside, frozen=True, eq=False):
    label = N_("First aid")
    key = "f"
    progress_type = Agenda[Triage | Treatment]

    @property
    def word(self) -> str:
        return pgettext("typed", "first aid")

    def outline(self) -> Outline:
        return always_done(TRAUMA, MOMENTUM)

    def why_not(self, world: World[Crew]) -> str | None:
        crew = world.crew
        hurt = [member for member in crew.members if member.trauma and not member.lost]
        if not hurt or not any(node in LIGHT for member in hurt for node in member.trauma):
            return _("Nobody is Wounded or Shaken.")
        if crew.battles:
            return _("In a fight, first aid takes a turn.")
        context = self.context(world)
        if not any(is_medic(context, who) for who in world.living):
            return _("It takes someone Trained in Survival, with a first-aid kit.")
        if not any(treatable(member) and not member.tended for member in hurt):
            return _("First aid has done all it can: one try for each fresh harm, and none for radiation.")
        if not _treatments(context):
            return _("Only the patient has a kit and the training, and nobody can treat themself.")
        return None

    def begin(self, world: World[Crew]) -> Next:
        return self.work(world, (Triage(),))

    def fits(self, world: World[Crew], progress: Agenda[Task]) -> bool:
        return not isinstance(progress.tasks[0], Triage) or bool(_treatments(self.context(world)))
