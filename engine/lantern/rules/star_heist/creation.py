"""Draft a bandit."""

from collections.abc import Sequence
from functools import partial

from lantern.i18n import N_, _, current, named, pgettext, translated
from lantern.machine.prompts import Decision, Option
from lantern.machine.world import World
from lantern.rules.kit.forms import (
    CREATION,
    Draft,
    Field,
    Fields,
    Form,
    Joined,
    asking,
    pronouns_field,
    pronouns_for,
    several,
    text_field,
)
from lantern.rules.kit.motives import usual_contact
from lantern.rules.kit.ways import WAYS, QuickWay, motive_fields, opening
from lantern.rules.kit.wording import agreeing
from lantern.rules.star_heist.catalogue import (
    CALL_SIGNS,
    GEAR,
    HISTORY,
    KEEPSAKE,
    LOOK,
    NAMES,
    SITUATIONS,
    TRADES,
    WEAPONS,
    shown,
    spare,
)
from lantern.rules.star_heist.crew import Bandit, Crew
from lantern.rules.star_heist.sheets import FIGHTING_SKILLS, PIECES_OF_GEAR, SKILL_POINTS, SKILLS, Gear, Sheet, Weapon
from lantern.rules.star_heist.views import sheet_view

OWN_GEAR = "something_else"
_QUICK_WAY = QuickWay(5, N_("Or pick pronouns, to make them in full"))

_USES = SITUATIONS | {
    "rootin": (SKILLS["rootin"], N_("sneaking and noticing")),
    "tootin": (SKILLS["tootin"], N_("talking people round")),
    "shootin": (SKILLS["shootin"], N_("guns")),
    "bootin": (SKILLS["bootin"], N_("fists, boots and brute force")),
}
# The goal and the contact of someone whose player does not say, by their first skill.
_SUITING = {
    "rootin": ("answers", usual_contact("smuggler")),
    "tootin": ("wealth", usual_contact("broker")),
    "shootin": ("renown", usual_contact("officer")),
    "bootin": ("redemption", usual_contact("doctor")),
}


class Creation(Form[Sheet], frozen=True, eq=False):
    member_type = Bandit
    id_stem = "bandit"

    def fields(self, world: World[Crew]) -> Fields[Sheet]:
        made = sum(who not in world.roster for who in world.members)
        name = yield text_field("name", N_("Your bandit's name"), NAMES[made % len(NAMES)])
        call_sign = yield text_field(
            "call_sign", N_("Their call sign, which the story will use"), CALL_SIGNS[made % len(CALL_SIGNS)]
        )
        way = yield from opening(named(call_sign), pronouns_field(named(call_sign)), _QUICK_WAY)
        pronouns = yield from pronouns_for(way.answer)
        if way.quick:
            return (yield from _quick_fields(name, call_sign, pronouns))
        history = yield text_field("history", N_("Their history, in a line"), HISTORY)
        look = yield text_field("look", N_("Their look"), LOOK)
        weapon = yield text_field("weapon", N_("Their weapon"), WEAPONS[made % len(WEAPONS)])
        skills = yield from several("skill", SKILL_POINTS, _which_skill)
        gear: tuple[Gear, ...] = ()
        while len(gear) < PIECES_OF_GEAR:
            gear += ((yield from _gear_fields(gear)),)
        goal, contact = way.motives or _SUITING[skills[0]]
        return Sheet(
            name=name,
            call_sign=call_sign,
            pronouns=pronouns,
            history=history,
            look=look,
            weapon=Weapon(weapon),
            skills=tuple(sorted(skills, key=list(SKILLS).index)),
            gear=gear,
            goal=goal,
            contact=contact,
        )

    def joined(self, sheet: Sheet) -> Joined:
        return Joined(sheet.known_as, sheet_view(sheet))

    def advise(self, world: World[Crew], progress: Draft, decision: Decision) -> str:
        """Whatever the crew has least of."""
        sheets = [bandit.sheet for bandit in world.crew.members]
        had = [*progress.answers_to("skill"), *(skill for sheet in sheets for skill in sheet.skills)]
        had += [name for name, gear in GEAR.items() for sheet in sheets if gear in sheet.gear]
        return min((it.id for it in decision.options if it.enabled and it.id not in WAYS), key=had.count)


def _quick_fields(name: str, call_sign: str, pronouns: str) -> Fields[Sheet]:
    known_as = current().character(call_sign, pronouns)
    trade = TRADES[(yield Field("trade", partial(_which_trade, known_as, pronouns)))]
    goal, contact = yield from motive_fields(known_as)
    return Sheet(
        name=name,
        call_sign=call_sign,
        pronouns=pronouns,
        history=trade.history,
        look=trade.look,
        weapon=Weapon(trade.weapon),
        skills=trade.skills,
        gear=trade.gear,
        goal=goal,
        contact=contact,
    )


def _which_trade(call_sign: str, pronouns: str) -> Decision:
    options = (
        Option(id_, agreeing(translated, it.name, pronouns), _use_option(it.skills[-1]).detail)
        for id_, it in TRADES.items()
    )
    return asking(
        pgettext("a bandit's line of work", "Trade"), _("What is {name}'s trade?", name=call_sign), options, "making"
    )


def _which_skill(picked: Sequence[str]) -> Decision:
    title = _("Skill point {number} of {total}", number=len(picked) + 1, total=SKILL_POINTS)
    return Decision(CREATION, tuple(map(_use_option, SKILLS)), title, ("making",))


def _gear_fields(packed: tuple[Gear, ...]) -> Fields[Gear]:
    piece = GEAR.get((yield Field("gear", partial(_which_gear, packed))))
    if piece is None:
        name = yield text_field("gear_name", N_("What is it called?"), KEEPSAKE)
        piece = Gear(name, ((yield Field("gear_use", partial(_which_use, name))),))
    # A sheet lists its gear by name, so the form names a second of a kind.
    return spare(piece) if any(piece.name == other.name for other in packed) else piece


def _which_gear(packed: tuple[Gear, ...]) -> Decision:
    rule = _("A bandit starts with {total} different pieces of gear.", total=PIECES_OF_GEAR)
    options = (
        *(
            Option(key, shown(it.name), _use_option(it.uses[0]).detail, why=rule if it in packed else None)
            for key, it in GEAR.items()
        ),
        Option(OWN_GEAR, _("Something else"), _("name it, and say what it is for")),
    )
    return Decision(CREATION, options, _("Gear {number} of {total}", number=len(packed) + 1, total=PIECES_OF_GEAR))


def _which_use(gear: str) -> Decision:
    options = tuple(map(_use_option, (*FIGHTING_SKILLS, *SITUATIONS)))
    return Decision(CREATION, options, _("{gear}: what is it good for?", gear=shown(gear)))


def _use_option(use: str) -> Option:
    label, covers = _USES[use]
    return Option(use, translated(label), translated(covers))
