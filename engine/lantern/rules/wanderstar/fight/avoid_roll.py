"""What every avoid roll has in common."""

from lantern.rules.wanderstar.attempts import Challenge
from lantern.rules.wanderstar.factors import factors
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.names import Named
from lantern.rules.wanderstar.tasks import TestTask
from lantern.rules.wanderstar.weapons import CLOSE, PERSONAL, Weapon


class AvoidRoll(TestTask, frozen=True):
    """`who` rolls to avoid `weapon`. `foe` is empty when the Blast is the crew's own."""

    who: str
    weapon: Weapon
    foe: str = ""

    about = "avoid"
    lesson = "avoid"

    def challenge(self, field: Battlefield, *skills: str, **hindrances: object) -> Challenge:
        free_edge, fighter, traits = "", field.fighter(self.who), self.weapon.traits
        if self.foe:
            foe = field.foe(self.foe)
            spread = "spread" in traits and fighter.range_to(foe) <= CLOSE
            hindrances |= {"crowd": field.kind(foe).crowd, "auto_fire": "auto" in traits, "spread": spread}
            free_edge = "blind_sensors" if foe.blinded else "footwork" if foe.id in fighter.wary_of else ""
        return field.challenge(*skills, hindrances=factors(**hindrances), free_edge=free_edge)

    def irradiate(self, field: Battlefield, around: Named) -> None:
        if "radiation" in self.weapon.traits and self.weapon.band > PERSONAL:
            field.contaminate(field.fighter(self.who).position, around)
