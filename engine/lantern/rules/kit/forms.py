"""Making a character, as a form: a system says what to ask and what sheet the answers make."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from lantern.i18n import N_, _, translated
from lantern.machine.crew import Member, SheetT
from lantern.machine.events import Message, RuleEvent
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Option, TextPrompt
from lantern.machine.views import SheetView
from lantern.machine.world import World
from lantern.rules.kit.newcomers import free_ids
from lantern.rules.kit.outcomes import always_done
from lantern.story.blocks import Outline
from lantern.story.people import USUAL_PRONOUNS

CREATION = "creation"
"""What a form's decisions are about."""
OTHER = "other"


class Field(NamedTuple):
    """Its answer is saved under `key`. Only the field in hand is worded, so its question waits to be called."""

    key: str
    question: Callable[[], Decision | TextPrompt]
    default: str = ""


Result = TypeVar("Result")
Fields = Generator[Field, str, Result]
"""Yields each field, is sent its answer, and returns what they add up to."""


def text_field(key: str, label: str, default: str = "") -> Field:
    """Both are marked with `N_`. A default that is taken is kept as it is here, so it must be shown as stock."""
    return Field(key, lambda: TextPrompt(translated(label), default and translated(default)), default)


def as_kept(typed: str, default: str) -> str:
    """`default` is marked with `N_`, and was offered in the player's language."""
    return default if default and typed.split() == translated(default).split() else typed


def asking(subject: str, question: str, options: Iterable[Option], *lessons: str, detail: str = "") -> Decision:
    """`subject` is what it settles, in a word or two."""
    return Decision(CREATION, tuple(options), question, lessons, detail=detail, subject=subject)


def which_pronouns(name: str) -> Decision:
    usual = (Option(word, translated(pronouns)) for word, pronouns in USUAL_PRONOUNS.items())
    return asking(_("Pronouns"), _("What are {name}'s pronouns?", name=name), (*usual, Option(OTHER, _("Type others"))))


OWN_PRONOUNS = text_field("own_pronouns", N_("Pronouns, such as xe/xem/xyr"), USUAL_PRONOUNS["they"])


def pronouns_field(name: str) -> Field:
    return Field("pronouns", partial(which_pronouns, name))


def pronouns_for(word: str) -> Fields[str]:
    """`word` is the answer to `pronouns_field`."""
    return (yield OWN_PRONOUNS) if word == OTHER else USUAL_PRONOUNS[word]


def pronoun_fields(name: str) -> Fields[str]:
    return (yield from pronouns_for((yield pronouns_field(name))))


def several(
    key: str, most: int, question: Callable[[Sequence[str]], Decision], enough: str | None = None
) -> Fields[tuple[str, ...]]:
    """Asks `most` times, or until the answer is `enough`. `question` is given the answers so far."""
    picked: tuple[str, ...] = ()
    while len(picked) < most and (answer := (yield Field(key, partial(question, picked)))) != enough:
        picked += (answer,)
    return picked


def enrol(world: World[Any], member_type: type[Member[SheetT]], stem: str, sheet: SheetT) -> str:
    """Adds a new character to the crew, as the first of `stem_1`, `stem_2` and so on that is nobody else's id."""
    taken = {*world.members, *world.roster, *(absentee.id for absentee in world.absentees)}
    who = next(free_ids(stem, taken))
    world.crew = world.crew.joined_by(member_type.joining(who, sheet))
    return who


class Made(RuleEvent, frozen=True):
    """The player has finished making a character, and is shown the sheet."""

    name: str
    view: SheetView


class Joined(Made, frozen=True):
    def message(self) -> Message:
        return Message(_("{name} joins the crew: {tagline}.", name=self.name, tagline=self.view.tagline), "good")


class Draft(Progress, frozen=True):
    answers: tuple[tuple[str, str], ...] = ()
    """Each under its field's key, in the order given."""

    def answers_to(self, key: str) -> list[str]:
        return [answer for field, answer in self.answers if field == key]


class Form(Procedure, Generic[SheetT], frozen=True, eq=False):
    """Only the answers are saved. The fields are run through afresh at each prompt, so they must change nothing."""

    member_type: ClassVar[Any]
    id_stem: ClassVar[str]

    progress_type = Draft

    def fields(self, world: World[Any]) -> Fields[SheetT]:
        raise NotImplementedError

    def joined(self, sheet: SheetT) -> Joined:
        raise NotImplementedError

    def acknowledge(self, world: World[Any], field: Field, answer: str) -> None:
        """Tells the player of an answer, if these rules do."""

    def _filled(self, world: World[Any], draft: Draft) -> Field | SheetT:
        """The first field that has no answer, or the sheet if there is none."""
        unused: dict[str, list[str]] = {}
        for key, answer in draft.answers:
            unused.setdefault(key, []).append(answer)
        fields = self.fields(world)
        try:
            field = next(fields)
            while unused.get(field.key):
                field = fields.send(unused[field.key].pop(0))
        except StopIteration as finished:
            sheet: SheetT = finished.value
            return sheet
        return field

    def _field(self, world: World[Any], draft: Draft) -> Field:
        field = self._filled(world, draft)
        assert isinstance(field, Field)
        return field

    def outline(self) -> Outline:
        return always_done()

    def begin(self, world: World[Any]) -> Next:
        return Draft()

    def refit(self, world: World[Any], progress: Draft) -> Next:
        sheet = self._filled(world, progress)
        if isinstance(sheet, Field):
            return progress
        enrol(world, self.member_type, self.id_stem, sheet)
        world.emit(self.joined(sheet))
        world.pay(sheet.credits)
        return DONE

    def ask(self, world: World[Any], progress: Draft) -> Decision | TextPrompt:
        return self._field(world, progress).question()

    def chose(self, world: World[Any], progress: Draft, option: str) -> Next:
        field = self._field(world, progress)
        self.acknowledge(world, field, option)
        return self.refit(world, Draft((*progress.answers, (field.key, option))))

    def typed(self, world: World[Any], progress: Draft, text: str) -> Next:
        return self.chose(world, progress, as_kept(text, self._field(world, progress).default))
