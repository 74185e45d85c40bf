"""Taking wounds, and healing them in a fight or at any story menu."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, ngettext, pgettext
from lantern.machine.events import Message, RuleEvent
from lantern.machine.procedure import DONE, Aside, Next, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.world import World
from lantern.rules.kit.battle import Enemy
from lantern.rules.kit.fates import say
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.wording import report
from lantern.rules.space.catalogue import MEDICINE
from lantern.rules.space.crew import MOST_WOUNDS, STUDY, WOUNDS, Crew, Foe, Member
from lantern.rules.space.pools import Approach
from lantern.rules.space.rolls import Challenge
from lantern.story.blocks import Outline
from lantern.story.wording import clauses

HEAL = "heal:"
_BEDSIDE = Approach({"stem": None, "presence": None}, (MEDICINE,))


class WoundsChanged(RuleEvent, frozen=True):
    name: str
    change: int
    wounds: int
    out: bool
    hostile: bool = False

    def message(self) -> Message:
        if self.change < 0:
            return Message(self._healed(), "good")
        if self.hostile:
            return Message(self._wounded(), "good", ("wounds",))
        return Message(self._wounded(), "bad", ("wounds", "healing"))

    def _healed(self) -> str:
        if self.wounds:
            return ngettext(
                "{name} is healed of a wound ({left} left).",
                "{name} is healed of {n} wounds ({left} left).",
                -self.change,
                name=self.name,
                left=self.wounds,
            )
        return ngettext(
            "{name} is healed of a wound (none left).",
            "{name} is healed of {n} wounds (none left).",
            -self.change,
            name=self.name,
        )

    def _wounded(self) -> str:
        penalty = ngettext("−{n} die on defence", "−{n} dice on defence", self.wounds)
        return ngettext(
            "{name} takes a wound: {state}.",
            "{name} takes {n} wounds: {state}.",
            self.change,
            name=self.name,
            state=_("out of the fight") if self.out else penalty,
        )


def change_wounds(world: World[Crew], member: Member, change: int) -> None:
    wounds = max(0, min(MOST_WOUNDS, member.wounds + change))
    if wounds != member.wounds:
        world.crew = world.crew.amended(member.id, wounds=wounds, tended=False)
        world.emit(WoundsChanged(member.name, wounds - member.wounds, wounds, wounds == MOST_WOUNDS))


def wound_enemy(world: World[Crew], enemy: Enemy[Foe], wounds: int) -> None:
    hurt = enemy.harmed(wounds)
    world.crew = world.crew.with_enemy(hurt)
    taken, total = enemy.health - hurt.health, enemy.foe.health - hurt.health
    world.emit(WoundsChanged(enemy.name, taken, total, not hurt.health, hostile=True))
    say(world, enemy.foe.id, "hurt" if hurt.health else "down")


class Treatment(Struct, frozen=True):
    patient: str
    check: Challenge

    def option(self, crew: Crew) -> Option:
        patient, pool = crew.member(self.patient), self.check.pool
        detail = clauses((ngettext("{n} wound", "{n} wounds", patient.wounds), f"{pool.roller}, {pool.makeup}"))
        label = _("Heal {name}", name=patient.name)
        option = Option(HEAL + patient.id, label, detail, self.check.odds, why=self.check.impossible)
        return replace(option, odds_of=pgettext("odds", "works"), spends=pool.studied)

    def begin(self, world: World[Crew]) -> "Treatment":
        self.check.pool.commit(world)
        patient, name = world.person(self.patient), self.check.pool.roller
        if self.patient == self.check.pool.who:
            world.emit(report(N_("{name} tries to heal {themself}."), name=name, themself=patient.word("themself")))
        else:
            world.emit(report(N_("{name} tries to heal {patient}."), name=name, patient=patient.name))
        return self

    def rolled(self, world: World[Crew], faces: Faces) -> None:
        if self.check.rolled(world, faces):
            change_wounds(world, world.crew.member(self.patient), -1)
        elif not world.crew.battle.active:
            world.crew = world.crew.amended(self.patient, tended=True)


def treatments(healers: Iterable[Member], patients: Iterable[Member]) -> dict[str, Treatment]:
    """By option id, for each patient who has a wound. Whoever has the most dice does the healing."""
    pool = max(map(_BEDSIDE.best, healers), key=lambda pool: pool.dice)
    return {HEAL + it.id: Treatment(it.id, Challenge(pool, it.wounds)) for it in patients if it.wounds}


class Tending(Progress, frozen=True):
    treatment: Treatment | None = None


class Healing(Aside, frozen=True, eq=False):
    label = N_("Heal")
    key = "f"
    progress_type = Tending

    @property
    def word(self) -> str:
        return pgettext("typed", "heal")

    def outline(self) -> Outline:
        return always_done(WOUNDS, STUDY)

    def _treatments(self, crew: Crew) -> dict[str, Treatment]:
        return treatments(crew.members, (member for member in crew.members if not member.tended))

    def why_not(self, world: World[Crew]) -> str | None:
        if not any(member.wounds for member in world.crew.members):
            return _("Nobody has a wound.")
        if world.crew.battle.active:
            return _("In a fight, healing takes a turn.")
        reasons = [it.check.impossible for it in self._treatments(world.crew).values()]
        if not reasons:
            return _("That has been tried. It can be tried again in the next scene.")
        return reasons[0] if all(reasons) else None

    def begin(self, world: World[Crew]) -> Next:
        return Tending()

    def ask(self, world: World[Crew], progress: Tending) -> Question:
        if progress.treatment:
            return progress.treatment.check.pool.roll("heal")
        options = tuple(it.option(world.crew) for it in self._treatments(world.crew).values())
        return Decision("heal", options, _("Whose wounds?"), ("pools", "healing"))

    def chose(self, world: World[Crew], progress: Tending, option: str) -> Next:
        return Tending(self._treatments(world.crew)[option].begin(world))

    def rolled(self, world: World[Crew], progress: Tending, faces: Faces) -> Next:
        assert progress.treatment is not None
        progress.treatment.rolled(world, faces)
        return DONE
