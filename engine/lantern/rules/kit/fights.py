"""What a `fight` step is under all rules: the author's part in it, and how it begins and ends."""

from typing import Any

from msgspec.structs import replace

from lantern.i18n import N_, _, pgettext
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Option
from lantern.machine.reader import Reader
from lantern.machine.views import Board, Preview
from lantern.machine.world import World
from lantern.rules.kit.battle import DeclaredFoe
from lantern.rules.kit.checks import Check
from lantern.rules.kit.fates import Aftermath
from lantern.rules.kit.fight_story import RETREAT, SURRENDER, FightStory, action_option, read_fight_story
from lantern.rules.kit.foes import FoesHit, FoesLeave
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.wording import report
from lantern.story.blocks import Outline
from lantern.story.expressions import Actor
from lantern.story.source import Node

_WAYS_OUT = {
    RETREAT: (FLED, report(N_("You break off and get away."))),
    SURRENDER: (LOST, report(N_("You surrender."), "bad")),
}


class Fight(Procedure, frozen=True, eq=False, kw_only=True):
    """A system supplies the turns, `close`, `fates` and `standings`, and amends the outline."""

    story: FightStory

    def close(self, world: World[Any]) -> None:
        """Takes it out of the crew's state, however it has ended."""
        raise NotImplementedError

    def fates(self, world: World[Any]) -> tuple[tuple[str, str], ...]:
        """For the `Aftermath`."""
        raise NotImplementedError

    def standings(self, world: World[Any], progress: Any) -> Board:
        """The board, but for its objective."""
        raise NotImplementedError

    def board(self, world: World[Any], progress: Any) -> Board:
        return replace(self.standings(world, progress), objective=world.reading(self.story.objective))

    def outline(self) -> Outline:
        return Outline(
            possible=(WON, LOST, FLED) if FLED in self.outcomes else (WON, LOST),
            forced=(WON,) * self.story.may_cause(FoesLeave, FoesHit),
            passes=(WON,),
            moves_actor=True,
            actions=self.story.actions,
            interruptions=self.story.interruptions,
        )

    def preview(self, world: World[Any]) -> Preview:
        return Preview(_("Fight"))

    def threat(self, world: World[Any]) -> str:
        return _("a fight")

    def action_options(self, world: World[Any], who: str) -> list[Option]:
        """An action that is a check for whoever takes it shows their odds."""
        options = []
        for action in self.story.actions:
            if option := action_option(world, action):
                step = action.block.step
                if isinstance(step, Check) and step.who.named == (Actor(),):
                    option = replace(step.as_action(world, who, option), odds_of=pgettext("odds", "works"))
                options.append(option)
        return options

    def take_authors_option(self, world: World[Any], who: str, option: str, afterwards: Progress) -> Next | None:
        """Follows an action or a way out. None if the option is one of the rules' own."""
        if option in _WAYS_OUT:
            world.actor = who
            return self.give_up(world, option)
        block = self.story.take(world, option, who)
        return Interlude(block, afterwards) if block else None

    def give_up(self, world: World[Any], way_out: str) -> Outcome:
        outcome, taken = _WAYS_OUT[way_out]
        world.emit(taken)
        return self.end(world, outcome)

    def end(self, world: World[Any], outcome: str) -> Outcome:
        world.emit(Aftermath(self.fates(world)))
        self.close(world)
        return Outcome(outcome)

    def abandon(self, world: World[Any], progress: Any) -> None:
        if not world.all_lost:
            world.emit(Aftermath(self.fates(world)))
        self.close(world)


def read_fight_keys(node: Node, reader: Reader) -> dict[str, Any]:
    """The fields of a `Fight`."""
    return {"outcomes": reader.outcomes(node, (WON, LOST, FLED)), "story": read_fight_story(node, reader)}


class BattleFight(Fight, frozen=True, eq=False, kw_only=True):
    """A fight for a `FightingCrew`. Its progress lists the author's events that have `happened`."""

    foes: tuple[DeclaredFoe, ...]
    ambush: bool

    def open(self, world: World[Any]) -> None:
        before = world.crew.battle
        battle = type(before)(round=1, active=True, outer=before if before.active else None)
        world.crew = replace(world.crew, battle=battle)
        for foe in self.foes:
            world.crew = world.crew.facing(foe)

    def begin_round(self, world: World[Any], number: int) -> None:
        world.crew = world.crew.with_battle(round=number)
        world.emit(report(N_("Round {number}."), number=number))

    def due_event(self, world: World[Any], progress: Any) -> Interlude | None:
        event = self.story.due(world, world.crew.battle.round, progress.happened)
        return Interlude(event.block, replace(progress, happened=(*progress.happened, event.id))) if event else None

    def fates(self, world: World[Any]) -> tuple[tuple[str, str], ...]:
        return tuple([(enemy.name, enemy.fate or "standing") for enemy in world.crew.battle.enemies])

    def close(self, world: World[Any]) -> None:
        battle = world.crew.battle
        world.crew = replace(world.crew, battle=battle.outer or type(battle)(battle.enemies, battle.round))
