"""The other ways through a form: the quick one, and the full one with a goal and a contact of the player's choosing.

They are extra options at a question that every player is asked, so a script that knows nothing of them goes on working.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.prompts import Decision, Option
from lantern.rules.kit.forms import Field, Fields, asking, text_field
from lantern.rules.kit.motives import USUAL_NAMES, Contact

QUICK, MOTIVES = WAYS = "quick", "goal_and_contact"

_GOALS = {
    "wealth": (N_("Wealth"), N_("Enough never to take orders again")),
    "home": (N_("Home"), N_("Somewhere to belong")),
    "redemption": (N_("Redemption"), N_("To put right an old wrong")),
    "answers": (N_("Answers"), N_("To learn what really happened")),
    "renown": (N_("Renown"), N_("A name that people know")),
}
_ROLES = {
    "broker": (N_("A broker"), N_("Knows who is buying, and who is selling")),
    "doctor": (N_("A doctor"), N_("Mends people, and asks no questions")),
    "officer": (N_("An officer"), N_("Has a uniform, and can open doors")),
    "smuggler": (N_("A smuggler"), N_("Gets anything past anyone")),
}


class Motives(NamedTuple):
    goal: str
    contact: Contact


def motive_fields(name: str, goal_notes: Callable[[], Mapping[str, str]] = dict) -> Fields[Motives]:
    """`goal_notes` says what else comes with each goal."""

    def which_goal() -> Decision:
        notes = goal_notes()
        options = (
            Option(goal, translated(label), ". ".join(filter(None, (translated(about), notes.get(goal)))))
            for goal, (label, about) in _GOALS.items()
        )
        return asking(_("Goal"), _("What does {name} want?", name=name), options)

    def which_role() -> Decision:
        options = (Option(role, translated(label), translated(about)) for role, (label, about) in _ROLES.items())
        return asking(_("Contact"), _("Who can {name} call on?", name=name), options)

    goal = yield Field("goal", which_goal)
    role = yield Field("contact", which_role)
    called = yield text_field("contact_name", N_("The contact's name"), USUAL_NAMES[role])
    return Motives(goal, Contact(called, role))


class Opening(NamedTuple):
    answer: str
    """To the field's own question."""
    quick: bool = False
    motives: Motives | None = None
    """Those that were chosen on the full way. The quick way asks for its own."""


class QuickWay(NamedTuple):
    questions: int
    """How many follow."""
    otherwise: str
    """Marked with `N_`. It says what the field's own options are, and how long their way is."""


def opening(name: str, field: Field, quick: QuickWay | None = None) -> Fields[Opening]:
    """Asks the field's question with the other ways among its options, and again by itself if one of those is taken."""
    answer = yield Field(field.key, lambda: _with_ways(name, field, quick))
    if answer not in WAYS:
        return Opening(answer)
    motives = (yield from motive_fields(name)) if answer == MOTIVES else None
    return Opening((yield field), answer == QUICK, motives)


def _with_ways(name: str, field: Field, quick: QuickWay | None) -> Decision:
    question = field.question()
    assert isinstance(question, Decision)
    if quick is None:
        motives = Option(MOTIVES, _("Goal and contact first"), _("or they are chosen to suit"))
        return replace(question, options=(*question.options, motives))
    motives = Option(MOTIVES, _("The longest way"), _("In full, and you choose a goal and a contact too"))
    rest = ngettext("{n} more question, and you are ready", "{n} more questions, and you are ready", quick.questions)
    return replace(
        question,
        options=(Option(QUICK, _("The quick way"), rest), *question.options, motives),
        title=_("Make {name} the quick way?", name=name),
        detail=translated(quick.otherwise),
    )
