"""Rolls and changes of Health, and how they are worded."""

from lantern.dice import Faces
from lantern.i18n import N_, _, translated
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.rules.star_heist.pools import Band, Pool, working
from lantern.rules.star_heist.terms import use_name

_Verdicts = dict[Band, tuple[str, Tone, tuple[str, ...]]]
_TESTED: _Verdicts = {
    Band.DISASTER: (N_("Failure, with a Major Consequence."), "bad", ("consequences",)),
    Band.FAILURE: (N_("Failure, with a Minor Consequence."), "bad", ("consequences",)),
    Band.MIXED: (N_("Success at a price, or a clean failure."), "plain", ()),
    Band.SUCCESS: (N_("Success."), "good", ()),
    Band.BOON: (N_("Success, with a Boon."), "good", ("boons",)),
}
_ATTACKED: _Verdicts = {
    Band.DISASTER: (N_("A miss, with a Major Consequence: Exposed and Jammed."), "bad", ("exposed", "jammed")),
    Band.FAILURE: (N_("A miss, with a Minor Consequence: Exposed."), "bad", ("exposed",)),
    Band.MIXED: (N_("{damage} Damage, glancing."), "good", ()),
    Band.SUCCESS: (N_("{damage} Damage."), "good", ()),
    Band.BOON: (N_("{damage} Damage, dead on."), "good", ()),
}


class Rolled(RuleEvent, frozen=True):
    name: str
    pool: Pool
    faces: Faces

    def _line(self, heading: str, verdict: str) -> str:
        return f"{heading}:  {working(self.faces, self.pool.penalty)}.  {verdict}"


class Tested(Rolled, frozen=True):
    def message(self) -> Message:
        verdict, tone, lessons = _TESTED[self.pool.band(self.faces)]
        return Message(self._line(f"{self.name}, {use_name(self.pool.skill)}", translated(verdict)), tone, lessons)


class Attacked(Rolled, frozen=True):
    target: str
    damage: int

    def message(self) -> Message:
        verdict, tone, lessons = _ATTACKED[self.pool.band(self.faces)]
        heading = _("{name} attacks {target}", name=self.name, target=self.target)
        return Message(self._line(heading, translated(verdict, damage=self.damage)), tone, lessons)


class FoeAttacked(Rolled, frozen=True):
    target: str
    hit: bool

    def message(self) -> Message:
        heading = _("{name} attacks {target}", name=self.name, target=self.target)
        heading += f" ({self.pool.sources})" if self.pool.bonuses else ""
        line = self._line(heading, _("Hit.") if self.hit else _("Miss."))
        return Message(line, "bad" if self.hit else "plain", ("enemies",))


class HealthChanged(RuleEvent, frozen=True):
    who: str
    name: str
    change: int
    health: int

    def message(self) -> Message:
        name, health = self.name, self.health
        if self.change > 0:
            return Message(
                _("{name} regains {amount} Health ({health} now).", name=name, amount=self.change, health=health),
                "good",
            )
        return Message(
            _("{name} loses {amount} Health ({health} left).", name=name, amount=-self.change, health=health),
            "bad",
            ("health",),
        )
