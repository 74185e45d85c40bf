"""What happens in a fight, and how it is told."""

import re

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.events import Message, RuleEvent
from lantern.rules.wanderstar.events import thrown
from lantern.rules.wanderstar.names import (
    Named,
    cover_name,
    dice_code,
    name_of,
    range_name,
    trait_names,
    weak_point_name,
)
from lantern.rules.wanderstar.odds import kept
from lantern.rules.wanderstar.weapons import ENGAGED, Weapon
from lantern.story.wording import listed

_MESSAGES = {
    "fires": Message(N_("{name} fires at {other} ({weapon}).")),
    "fires_part": Message(N_("{name} fires at the {points} of {other} ({weapon}).")),
    "attacks": Message(N_("{name} attacks {other} ({weapon}).")),
    "attacks_inside": Message(N_("{name} attacks {other}, inside ({weapon}).")),
    "throws": Message(N_("{name} throws at {other} ({weapon})."), lessons=("blast",)),
    "throws_part": Message(N_("{name} throws at the {points} of {other} ({weapon})."), lessons=("blast",)),
    "throws_inside": Message(N_("{name} throws at {other}, inside ({weapon})."), lessons=("blast",)),
    "strikes": Message(N_("{name} goes for {other} ({weapon}).")),
    "strikes_part": Message(N_("{name} goes for the {points} of {other} ({weapon}).")),
    "strikes_inside": Message(N_("{name} goes for {other}, inside ({weapon}).")),
    "closes": Message(N_("{name} closes on {other}, to {range} range."), lessons=("range",)),
    "falls_back": Message(N_("{name} falls back to {range} range."), lessons=("range",)),
    "takes_cover": Message(N_("{name} gets behind {cover} cover."), lessons=("cover",)),
    "dives": Message(N_("{name} dives behind {cover} cover."), lessons=("cover",)),
    "drops": Message(N_("{name} drops flat.")),
    "shifts": Message(N_("{name} finds new cover, and is no longer flanked.")),
    "hides": Message(N_("{name} keeps out of sight.")),
    "aims": Message(N_("{name} takes aim at {other}."), lessons=("aim",)),
    "readies": Message(N_("{name} stands ready to react.")),
    "weaves": Message(N_("{name} takes evasive action.")),
    "holds_on": Message(N_("{name} holds tight.")),
    "dodge": Message(N_("{name} tries to dodge.")),
    "parry": Message(N_("{name} tries to parry.")),
    "boards": Message(N_("{name} climbs aboard {other}.")),
    "alights": Message(N_("{name} jumps down from {other}.")),
    "drives": Message(N_("{name} has the controls of {other}."), lessons=("vehicles",)),
    "tends": Message(N_("{name} gives {other} first aid.")),
    "wary": Message(N_("{name} has the measure of {other}: free Advantage against the next attack."), "good"),
    "caught": Message(N_("{name} is caught in the blast."), "bad", ("blast",)),
    "explodes": Message(N_("{name}'s {other} blows up."), "bad", ("dangerous",)),
    "runs_out": Message(N_("{name}: none left.")),
    "stunned": Message(N_("{name} is stunned, and loses the turn."), "bad"),
    "revives": Message(N_("{name} shakes off the stun."), "good"),
    "entangled": Message(N_("{name} is entangled."), lessons=("entangle",)),
    "stalled": Message(N_("{name} stalls."), lessons=("disruptive",)),
    "idles": Message(N_("{name} is stalled, and loses the turn."), "good"),
    "waits": Message(N_("{name} can reach nobody.")),
    "recharges": Message(N_("{name} is reloading.")),
    "rattles": Message(N_("{name} cannot get through the hull of {other}."), lessons=("vehicles",)),
    "wrecks": Message(N_("{name} ignores the scale and armour of {other}."), lessons=("wrecker",)),
    "sheltered": Message(N_("{name} is in cover from the blast.")),
    "unharmed": Message(N_("It does nothing to {other}.")),
    "contaminated": Message(N_("The ground around {other} is contaminated."), "bad", ("contamination",)),
    "flanks": Message(N_("{name} breaks cover and flanks {other}."), "bad", ("flanking",)),
    "arrives": Message(N_("{name} joins the fight, at {range} range."), "bad"),
    "exposed": Message(N_("{name} is out of cover."), "good"),
    "opened": Message(N_("{name} is open to a called shot: {points}."), "good", ("called_shots",)),
    "blinded": Message(N_("{name} is blinded: free Advantage to avoid it."), "good"),
    "immobile": Message(N_("{name} can no longer move, and is an easy target."), "good"),
    "crew_hit": Message(N_("The crew of {other} is hit, and can take {left} more."), "good"),
    "down": Message(N_("{name} is down."), "good"),
    "wrecked": Message(N_("{name} is wrecked."), "good"),
    "fled": Message(N_("{name} breaks and runs."), "good", ("morale",)),
    "captured": Message(N_("{name} is taken alive."), "good", ("morale",)),
    "seized": Message(N_("{name} is stopped, in one piece."), "good"),
    "silenced": Message(N_("{name} stops, with nobody left to work it."), "good"),
    "overcome": Message(N_("None of you is left standing."), "bad"),
}
_ARTICLE = re.compile(r"^The (?=[a-z])")


class CombatEvent(RuleEvent, frozen=True):
    """`kind` is one of `_MESSAGES`, which says what else it needs. `name` opens the sentence and `other` never does."""

    kind: str
    name: Named = ""
    other: Named = ""
    weapon: Weapon | None = None
    range: int = ENGAGED
    cover: str = "none"
    points: tuple[str, ...] = ()
    left: int = 0

    def weapon_note(self, weapon: Weapon) -> str:
        return name_of(weapon)

    def message(self) -> Message:
        message = _MESSAGES[self.kind]
        text = translated(
            message.text,
            name=name_of(self.name),
            other=_ARTICLE.sub("the ", name_of(self.other)),
            weapon=self.weapon and self.weapon_note(self.weapon),
            range=range_name(self.range),
            cover=cover_name(self.cover),
            points=listed([weak_point_name(point) for point in self.points]),
            left=self.left,
        )
        return replace(message, text=text)


class FoeAttacked(CombatEvent, frozen=True):
    def weapon_note(self, weapon: Weapon) -> str:
        """A foe's weapon has no name of its own."""
        return ", ".join([dice_code(weapon.damage), *trait_names(weapon)])


class InitiativeRolled(RuleEvent, frozen=True):
    name: str
    faces: Faces
    mode: int

    def message(self) -> Message:
        roll = thrown(_("{name}, initiative", name=self.name), self.mode, self.faces, "dexterity", ("dexterity",))
        return Message(f"{roll}  =  {sum(kept(self.mode, self.faces))}.")


class FoeHit(RuleEvent, frozen=True):
    """It is still standing."""

    name: str
    hits: int
    left: int

    def message(self) -> Message:
        text = ngettext(
            "{name} takes {n} hit, and has {left} left.",
            "{name} takes {n} hits, and has {left} left.",
            self.hits,
            name=self.name,
            left=self.left,
        )
        return Message(text, "good")
