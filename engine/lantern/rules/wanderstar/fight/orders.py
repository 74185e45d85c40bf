"""Shouting an order, which is a Minor Action and a test of Command."""

from lantern.i18n import N_, _, pgettext
from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.attempts import Offer
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.tasks import TestTask


class Order(TestTask, frozen=True, tag="Order"):
    who: str
    foe: str

    about = "order"
    lesson = "orders"

    def option(self, field: Battlefield) -> Option:
        label = _("Shout an order: go for {foe}", foe=field.foe(self.foe).name)
        option = Option(f"order:{self.foe}", label, odds_of=pgettext("odds", "works"), spends=True)
        return self.offer(field).summary(option, _("Once a fight: free Advantage for the next to attack, then act"))

    def offer(self, field: Battlefield, /) -> Offer:
        return field.offer(self.who, field.challenge("command", situations=("rally",)))

    def title(self, field: Battlefield, /) -> str:
        return _("{name} shouts an order.", name=field.name(self.who))

    def after(self, field: Battlefield, passed: bool, /) -> Tasks:
        if passed:
            field.amend_foe(self.foe, singled_out_by=self.who)
            text = N_("Whoever else attacks {other} next has free Advantage.")
            field.tell(text, "good", other=field.foe(self.foe).name)
        return ()
