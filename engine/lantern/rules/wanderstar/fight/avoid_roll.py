"""What every avoid roll has in common."""

from lantern.rules.wanderstar.attempts import Challenge
from lantern.rules.wanderstar.fight.battlefield import Battlefield, those_that_hold
from lantern.rules.wanderstar.tasks import TestTask
from lantern.rules.wanderstar.weapons import CLOSE, PERSONAL, Weapon


class AvoidRoll(TestTask, frozen=True):
    """`who` rolls to avoid `weapon`. `foe` is empty when the Blast is the crew's own."""

    who: str
    weapon: Weapon
    foe: str = ""

    about = "avoid"

    def challenge(self, field: Battlefield, *skills: str, **troubles: object) -> Challenge:
        free_edge, fighter, traits = "", field.fighter(self.who), self.weapon.traits
        if self.foe:
            foe = field.foe(self.foe)
            spread = "spread" in traits and fighter.range_to(foe) <= CLOSE
            troubles |= {"Crowd": field.kind(foe).crowd, "Auto_fire": "auto" in traits, "Spread": spread}
            free_edge = "Blind sensors" if foe.blinded else "Footwork" if foe.id in fighter.wary_of else ""
        return field.challenge(*skills, hindrances=those_that_hold(**troubles), free_edge=free_edge)

    def irradiate(self, field: Battlefield, name: str) -> None:
        if "radiation" in self.weapon.traits and self.weapon.band > PERSONAL:
            field.contaminate(field.fighter(self.who).position, name)
