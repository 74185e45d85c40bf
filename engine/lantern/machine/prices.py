"""A choice's `cost`, in the player's words."""

from lantern.i18n import _, pgettext
from lantern.story.effects import Charge
from lantern.story.expressions import Credits, Environment, VariableRef
from lantern.story.model import Story
from lantern.story.wording import in_units, listed


def price(story: Story, charge: Charge, env: Environment) -> str:
    """`Cr400, 2 fuel, 3 days`. It is empty if there is nothing to pay."""
    due = ((purse, amount.evaluate(env)) for purse, amount in charge.amounts)
    return ", ".join(_amount_of(story, purse, amount) for purse, amount in due if amount)


def shortfall(story: Story, charge: Charge, env: Environment) -> str:
    """What the player has of each thing that they have too little of."""
    short, has_floor = [], False
    for purse, amount in charge.amounts:
        floor = story.variables[purse.name].kind.low if isinstance(purse, VariableRef) else 0
        if (spare := purse.evaluate(env) - floor) < amount.evaluate(env):
            short.append(_amount_of(story, purse, spare))
            has_floor |= floor != 0
    if has_floor:
        return _("You can spare {amounts}.", amounts=listed(short))
    return _("You have {amounts}.", amounts=listed(short))


def _amount_of(story: Story, purse: Credits | VariableRef, amount: int) -> str:
    if isinstance(purse, Credits):
        return story.money.format(amount)
    unit = story.units[purse.name]
    if unit.is_money:
        return _("{money} from {name}", money=story.money.format(amount), name=unit.name)
    if unit.forms:
        return in_units(amount, unit.forms)
    return pgettext("an amount", "{number:,} {unit}", number=amount, unit=unit.name)
