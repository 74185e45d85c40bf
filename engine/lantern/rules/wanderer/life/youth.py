"""Before the first career: a name, six characteristics and a boon."""

from lantern.dice import Faces, show
from lantern.i18n import N_, _
from lantern.machine.events import Message, Worded
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, TextPrompt
from lantern.rules.kit.forms import OTHER, OWN_PRONOUNS, as_kept, which_pronouns
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.boons import bar_to_boon, boon_text
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import (
    CHARACTERISTICS,
    MAGICAL_APTITUDE,
    NAMELESS,
    NONE,
    OFFICER,
    ORDINARY,
    SECOND_CAREER,
)
from lantern.rules.wanderer.throws import DICE
from lantern.story.people import USUAL_PRONOUNS
from lantern.story.rolls import headed


class Naming(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.go("characteristics") if life.sheet.name else life.progress

    def ask(self, life: LifeContext) -> Question:
        return TextPrompt(_("What is your name?"), life.sheet.person.name)

    def typed(self, life: LifeContext, text: str) -> Next:
        is_default = text.split() == life.sheet.known_as.split()
        life.amend(name=(life.sheet.short_name or NAMELESS) if is_default else text)
        return life.go("characteristics" if life.sheet.pronouns else "pronouns")


class Pronouns(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return which_pronouns(life.sheet.person.name)

    def chose(self, life: LifeContext, option: str) -> Next:
        if option == OTHER:
            return life.go("own_pronouns")
        life.amend(pronouns=USUAL_PRONOUNS[option])
        return life.go("characteristics")


class OwnPronouns(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return OWN_PRONOUNS.question()

    def typed(self, life: LifeContext, text: str) -> Next:
        life.amend(pronouns=as_kept(text, OWN_PRONOUNS.default))
        return life.go("characteristics")


class Characteristics(LifeStage):
    def _unrolled(self, life: LifeContext) -> list[str]:
        return [name for name in CHARACTERISTICS if name not in dict(life.sheet.characteristics)]

    def arrive(self, life: LifeContext) -> Next:
        return life.progress if self._unrolled(life) else life.go("boon")

    def ask(self, life: LifeContext) -> Question:
        return life.roll(DICE, "characteristic", name_of(self._unrolled(life)[0]))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        name = self._unrolled(life)[0]
        life.emit(
            Worded(Message(headed(name_of(name), f"{show(faces)}  =  {sum(faces)}"), lessons=("characteristics",)))
        )
        life.sheet = life.sheet.with_score(name, sum(faces))
        return self.arrive(life)


class BoonChoice(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.tell("youth", "iron_man") if life.sheet.boon else life.progress

    def ask(self, life: LifeContext) -> Question:
        options = []
        for word, boon in life.tables.boons.items():
            bar = bar_to_boon(life.sheet, word, boon)
            why = (bar.why if bar else None) if word in life.plan.boons else _("This adventure does not allow it.")
            options.append(Option(word, boon_text(boon.name), boon_text(boon.description), why=why))
        return Decision("boon", (*options, Option(NONE, _("No boon"))), _("Choose one boon."), ("boon",))

    def chose(self, life: LifeContext, option: str) -> Next:
        boon = life.tables.boons.get(option)
        if boon:
            life.emit(report(N_("Your boon: {boon}."), boon=boon_text(boon.name)))
            life.amend(boon=option)
            life.grant(boon.gain, boon_text(boon.name))
        else:
            life.emit(report(N_("You take no boon.")))
        return life.tell("youth", "iron_man")

    def advise(self, life: LifeContext, decision: Decision) -> str:
        """Magic for the clever, rank for the well born, and for anyone else a second chance."""
        clever = life.sheet.score("intelligence") > ORDINARY
        liked = (*([MAGICAL_APTITUDE] if clever else []), OFFICER, SECOND_CAREER)
        offered = [option.id for option in decision.options if option.enabled]
        return next((boon for boon in liked if boon in offered), offered[0])


class IronMan(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.progress if life.plan.iron_man else life.go("career")

    def ask(self, life: LifeContext) -> Question:
        options = (
            Option("no", _("No"), _("A calamity ends your career, and you live on")),
            Option("yes", _("Yes"), _("A calamity kills you, and the game is over")),
        )
        return Decision("iron_man", options, _("Play by the Iron Man rule?"), ("iron_man",))

    def chose(self, life: LifeContext, option: str) -> Next:
        life.remember(iron_man=option == "yes")
        on, off = N_("Iron Man: a failed achievement throw will kill you."), N_("Iron Man is off.")
        life.emit(report(on if life.progress.iron_man else off))
        return life.go("career")
