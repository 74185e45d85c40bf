"""Before the first career: a name, six characteristics and a boon."""

from lantern.dice import Faces
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll, TextPrompt
from lantern.rules.kit.pronouns import OTHER, OWN_PRONOUNS, USUAL, which_pronouns
from lantern.rules.wanderer.boons import bar_to_boon
from lantern.rules.wanderer.events import BoonTaken, CharacteristicRolled, IronManSettled
from lantern.rules.wanderer.life.path import LifePath, Stage
from lantern.rules.wanderer.sheets import (
    CHARACTERISTICS,
    MAGICAL_APTITUDE,
    NONE,
    OFFICER,
    ORDINARY,
    SECOND_CAREER,
    scores,
)
from lantern.rules.wanderer.throws import DICE
from lantern.story.wording import titled


class Naming(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.go("characteristics") if path.sheet.name else path.bookmark

    def ask(self, path: LifePath) -> Question:
        return TextPrompt("What is your name?", path.sheet.person.name)

    def typed(self, path: LifePath, text: str) -> Next:
        path.amend(name=text)
        return path.go("characteristics" if path.sheet.pronouns else "pronouns")


class Pronouns(Stage):
    def ask(self, path: LifePath) -> Question:
        return which_pronouns(path.sheet.person.name)

    def chose(self, path: LifePath, option: str) -> Next:
        if option == OTHER:
            return path.go("own_pronouns")
        path.amend(pronouns=USUAL[option])
        return path.go("characteristics")


class OwnPronouns(Stage):
    def ask(self, path: LifePath) -> Question:
        return OWN_PRONOUNS

    def typed(self, path: LifePath, text: str) -> Next:
        path.amend(pronouns=text)
        return path.go("characteristics")


class Characteristics(Stage):
    def _unrolled(self, path: LifePath) -> list[str]:
        return [name for name in CHARACTERISTICS if name not in dict(path.sheet.characteristics)]

    def arrive(self, path: LifePath) -> Next:
        return path.bookmark if self._unrolled(path) else path.go("boon")

    def ask(self, path: LifePath) -> Question:
        return Roll(DICE, "characteristic", titled(self._unrolled(path)[0]), path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        name = self._unrolled(path)[0]
        path.emit(CharacteristicRolled(name, faces))
        path.amend(characteristics=scores(dict(path.sheet.characteristics) | {name: sum(faces)}))
        return self.arrive(path)


class BoonChoice(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.tell("youth", "iron_man") if path.sheet.boon else path.bookmark

    def ask(self, path: LifePath) -> Question:
        options = []
        for word, boon in path.tables.boons.items():
            bar = (
                bar_to_boon(path.sheet, word, boon) if word in path.plan.boons else "This adventure does not allow it."
            )
            options.append(Option(word, boon.name, boon.description, why=bar))
        return Decision("boon", (*options, Option(NONE, "No boon")), "Choose one boon.", ("boon",))

    def chose(self, path: LifePath, option: str) -> Next:
        boon = path.tables.boons.get(option)
        path.emit(BoonTaken(boon.name if boon else None))
        if boon:
            path.amend(boon=option)
            path.grant(boon.gain, boon.name)
        return path.tell("youth", "iron_man")

    def advise(self, path: LifePath, decision: Decision) -> str:
        """Magic for the clever, rank for the well born, and for anyone else a second chance."""
        clever = path.sheet.score("intelligence") > ORDINARY
        liked = (*([MAGICAL_APTITUDE] if clever else []), OFFICER, SECOND_CAREER)
        offered = [option.id for option in decision.options if option.enabled]
        return next((boon for boon in liked if boon in offered), offered[0])


class IronMan(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.bookmark if path.plan.iron_man else path.go("career")

    def ask(self, path: LifePath) -> Question:
        options = (
            Option("no", "No", "A calamity ends your career, and you live on"),
            Option("yes", "Yes", "A calamity kills you, and the game is over"),
        )
        return Decision("iron_man", options, "Play by the Iron Man rule?", ("iron_man",))

    def chose(self, path: LifePath, option: str) -> Next:
        path.remember(iron_man=option == "yes")
        path.emit(IronManSettled(path.bookmark.iron_man))
        return path.go("career")
