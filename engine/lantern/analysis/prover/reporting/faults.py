"""Puts a witness, and the trap that it ends in, into an author's words."""

from math import inf

from msgspec.structs import replace

from lantern.analysis.prover.budget import Allowance
from lantern.analysis.prover.counterexamples.answers import representative_answers
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness, in_procedure
from lantern.analysis.prover.counterexamples.traps import Trap
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.refutation import Fault
from lantern.i18n import pgettext
from lantern.loader.diagnostics import Diagnostic, other_place
from lantern.machine.adventure import NEW_CHARACTER, Adventure, Party, initial_state
from lantern.machine.events import Chose
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Dealt, Decision, Dice, Roll, TakeAside
from lantern.machine.state import AtHand
from lantern.rules.kit import motives
from lantern.session.answers import encode_answer
from lantern.story.quoting import quoted
from lantern.story.source import Position
from lantern.story.values import as_typed
from lantern.story.wording import listed

_STEPS_SHOWN = 60
_NAMES_SHOWN = 4


def some_of(names: list[str] | tuple[str, ...]) -> str:
    shown = [quoted(name) for name in names[:_NAMES_SHOWN]]
    return listed([*shown, f"{len(names) - len(shown)} more"] if len(names) > len(shown) else shown)


def stuck(adventure: Adventure, regions: Regions | None, fault: Fault) -> Diagnostic:
    """Without a trap, the fault is put where the witness stops."""
    trap = fault.trap
    at = adventure.scenes[trap.scenes[0] if trap else fault.witness.scene].block.at
    can_tell = regions and regions.component is None and (not trap or trap.certain)
    game, help = retold(adventure, regions if can_tell else None, fault.witness, at, "an ending")
    code, message = _what_happens(trap, game)
    return with_witness(adventure, Diagnostic(code, at, message, help), fault.witness)


def retold(
    adventure: Adventure, regions: Regions | None, witness: Witness, at: Position, goal: str
) -> tuple[Game, str]:
    """The game that it leads to, and how it went. That includes where it went wrong, if the regions can tell."""
    game = Game.opening(adventure, initial_state(adventure, witness.party))
    steps: list[str] = []
    last_chance, is_sure = None, True
    for answer in witness.answers:
        had_hope = regions is not None and not in_procedure(game) and _has_hope(regions, game)
        if regions and had_hope:
            is_sure = regions.model.forgotten is None or regions.is_winning(game)
        if isinstance(game.prompt, Roll) and steps[-1:] == [game.prompt.roller]:
            steps.pop()  # The roll itself says who was picked to try.
        steps.append(_in_words(game, answer))
        game.events.clear()
        game.answer(answer)
        if had_hope:
            last_chance = next((event for event in game.events if isinstance(event, Chose)), last_chance)
    help = f"{_who(adventure, witness.party)}: {_abridged(steps)}"
    if last_chance and is_sure and len(steps) > 1:
        where = other_place(adventure.blocks[last_chance.place].at, at)
        help += f"\nThe last choice made with {goal} still in reach is {quoted(last_chance.label)} ({where})."
    return game, help


def _has_hope(regions: Regions, game: Game) -> bool:
    """The regions know nothing of which cards are in a hand."""
    if not isinstance(game.stack[-1], AtHand):
        return not regions.is_hopeless(game)
    driver = Driver(game.adventure, Allowance(inf))
    results = (
        driver.answer(game.freeze(), answer) for answer in representative_answers(game) if isinstance(answer, Choose)
    )
    return any(regions.claim.is_met(it) or not (it.ending or it.stuck or regions.is_hopeless(it)) for it in results)


def with_witness(adventure: Adventure, diagnostic: Diagnostic, witness: Witness) -> Diagnostic:
    party = witness.party
    return replace(
        diagnostic,
        crew=crew_ids(party),
        witness=tuple(map(encode_answer, witness.answers)),
        kept_crew=None if party.credits is None else _crew_file(adventure, party),
    )


def crew_ids(party: Party) -> tuple[str, ...]:
    return (*party.sheets, *[NEW_CHARACTER] * party.newcomers)


def _crew_file(adventure: Adventure, party: Party) -> object:
    from lantern.session.crews import crew_of, encode_crew

    return encode_crew(crew_of(adventure, party))


def _what_happens(trap: Trap | None, game: Game) -> tuple[str, str]:
    scenes = some_of(trap.scenes if trap else [game.scene])
    if game.stuck == "no_choice":
        return "soft-lock", f"a player can be left in {quoted(game.scene)} with no choice to make"
    if game.stuck:
        return "endless-loop", f"play can go round {scenes} for ever without asking the player anything"
    if not trap:
        return "soft-lock", f"a player can come to {scenes} with no way to any ending"
    if not trap.has_menu:
        return "endless-loop", f"play can go round {scenes} for ever, and no roll of the dice leads out"
    return "soft-lock", f"a player can be trapped in {scenes}, with no way to any ending"


def _stranger(sheet: object) -> str:
    if not isinstance(sheet, motives.Sheet):
        return "a stranger"
    facts = [f"goal.{sheet.goal}"] * bool(sheet.goal) + ([f"contact.{sheet.contact.role}"] if sheet.contact else [])
    return f"a stranger ({', '.join(facts)})" if facts else "a stranger"


def _who(adventure: Adventure, party: Party) -> str:
    names = [
        sheet.person.name if who in adventure.rules.roster else _stranger(sheet) for who, sheet in party.sheets.items()
    ]
    crew = listed(names + ["a new character"] * party.newcomers)
    if party.credits is None:
        return f"With {crew}" if adventure.rules.has_characters else "From the start"
    passed_on = [f"{name}: {as_typed(value)}" for name, value in party.vars.items()]
    passed_on += [f"{absentee.name} lost" for absentee in party.absentees if absentee.lost]
    opening = f"With {crew} from" if crew else "After"
    return f"{opening} an earlier game ({', '.join([adventure.money.format(party.credits), *passed_on])})"


def _in_words(game: Game, answer: Answer) -> str:
    prompt = game.prompt
    if isinstance(answer, Dice):
        assert isinstance(prompt, Roll)
        faces = ", ".join(map(str, answer.faces))
        purpose = "" if prompt.label == pgettext("noun", "Roll") else f" for {prompt.label}"
        return f"{prompt.roller} rolls {faces}" if prompt.roller else f"roll {faces}{purpose}"
    if isinstance(answer, Dealt):
        return f"draw {listed([quoted(card) for card in answer.cards])}"
    if isinstance(answer, Choose):
        assert isinstance(prompt, Decision)
        label = next(option.label for option in prompt.options if option.id == answer.option)
        return f"{prompt.title} {label}" if prompt.about == "pick" else label
    return game.rules.asides[answer.aside].label if isinstance(answer, TakeAside) else f"type {quoted(answer.text)}"


def _abridged(steps: list[str]) -> str:
    if len(steps) > _STEPS_SHOWN:
        half = _STEPS_SHOWN // 2
        steps = [*steps[:half], f"... {len(steps) - 2 * half} more ...", *steps[-half:]]
    return "; ".join(steps) or "it happens from the start"
