"""What happens in a fight, and how it is told."""

import re

from lantern.dice import Faces
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.rules.wanderstar.events import thrown
from lantern.rules.wanderstar.odds import kept
from lantern.story.wording import counted

_ARTICLE_IN_A_NAME = re.compile(r"(?<=[a-z] )The (?=[a-z])")
_DEEDS: dict[str, tuple[str, Tone, str]] = {
    # Each has its words, its tone and its lesson.
    "fires": ("{name} fires at {other} ({detail}).", "plain", ""),
    "attacks": ("{name} attacks {other} ({detail}).", "plain", ""),
    "throws": ("{name} throws at {other} ({detail}).", "plain", "blast"),
    "strikes": ("{name} goes for {other} ({detail}).", "plain", ""),
    "closes": ("{name} closes on {other}, to {detail} range.", "plain", "range"),
    "falls_back": ("{name} falls back to {detail} range.", "plain", "range"),
    "takes_cover": ("{name} gets behind {detail} cover.", "plain", "cover"),
    "dives": ("{name} dives behind {detail} cover.", "plain", "cover"),
    "drops": ("{name} drops flat.", "plain", ""),
    "shifts": ("{name} finds new cover, and is no longer flanked.", "plain", ""),
    "hides": ("{name} keeps out of sight.", "plain", ""),
    "aims": ("{name} takes aim at {other}.", "plain", "aim"),
    "readies": ("{name} stands ready to react.", "plain", ""),
    "weaves": ("{name} takes evasive action.", "plain", ""),
    "holds_on": ("{name} holds tight.", "plain", ""),
    "reacts": ("{name} tries to {detail}.", "plain", ""),
    "boards": ("{name} climbs aboard {other}.", "plain", ""),
    "alights": ("{name} jumps down from {other}.", "plain", ""),
    "drives": ("{name} has the controls of {other}.", "plain", "vehicles"),
    "tends": ("{name} gives {other} first aid.", "plain", ""),
    "wary": ("{name} has the measure of {other}: free Advantage against the next attack.", "good", ""),
    "caught": ("{name} is caught in the blast.", "bad", "blast"),
    "explodes": ("{name}'s {detail} blows up.", "bad", "dangerous"),
    "runs_out": ("{detail}: none left.", "plain", ""),
    "stunned": ("{name} is stunned, and loses the turn.", "bad", ""),
    "revives": ("{name} shakes off the stun.", "good", ""),
    "entangled": ("{name} is entangled.", "plain", "entangle"),
    "stalled": ("{name} stalls.", "plain", "disruptive"),
    "idles": ("{name} is stalled, and loses the turn.", "good", ""),
    "waits": ("{name} can reach nobody.", "plain", ""),
    "recharges": ("{name} is reloading.", "plain", ""),
    "rattles": ("{name} cannot get through the hull of {other}.", "plain", "vehicles"),
    "wrecks": ("{detail} ignores the scale and armour of {name}.", "plain", "wrecker"),
    "sheltered": ("{name} is in cover from the blast.", "plain", ""),
    "unharmed": ("It does nothing to {name}.", "plain", ""),
    "contaminated": ("The ground around {name} is contaminated.", "bad", "contamination"),
    "flanks": ("{name} breaks cover and flanks {other}.", "bad", "flanking"),
    "arrives": ("{name} joins the fight, at {detail} range.", "bad", ""),
    "exposed": ("{name} is out of cover.", "good", ""),
    "opened": ("{name} is open to a called shot: {detail}.", "good", "called_shots"),
    "blinded": ("{name} is blinded: free Advantage to avoid it.", "good", ""),
    "immobile": ("{name} can no longer move, and is an easy target.", "good", ""),
    "crew_hit": ("The crew of {name} is hit, and can take {detail} more.", "good", ""),
    "down": ("{name} is down.", "good", ""),
    "wrecked": ("{name} is wrecked.", "good", ""),
    "fled": ("{name} breaks and runs.", "good", "morale"),
    "captured": ("{name} is taken alive.", "good", "morale"),
    "seized": ("{name} is stopped, in one piece.", "good", ""),
    "silenced": ("{name} stops, with nobody left to work it.", "good", ""),
    "overcome": ("None of you is left standing.", "bad", ""),
}


class CombatEvent(RuleEvent, frozen=True):
    deed: str
    name: str = ""
    other: str = ""
    detail: str = ""

    def message(self) -> Message:
        words, tone, lesson = _DEEDS[self.deed]
        text = words.format(name=self.name, other=self.other, detail=self.detail)
        return Message(_ARTICLE_IN_A_NAME.sub("the ", text), tone, (lesson,) * bool(lesson))


class InitiativeRolled(RuleEvent, frozen=True):
    name: str
    faces: Faces
    mode: int

    def message(self) -> Message:
        dice = thrown(self.mode, self.faces, ("Dexterity",))
        return Message(f"{self.name}, initiative{dice}  =  {sum(kept(self.mode, self.faces))}.")


class RoundBegan(RuleEvent, frozen=True):
    round: int

    def message(self) -> Message:
        return Message(f"Round {self.round}.", lessons=("initiative",))


class FoeHit(RuleEvent, frozen=True):
    """It is still standing."""

    name: str
    hits: int
    left: int

    def message(self) -> Message:
        return Message(f"{self.name} takes {counted(self.hits, 'hit')}, and has {self.left} left.", "good")
