"""What the game is waiting for, in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from lantern.dice import SIDES, show
from lantern.i18n import _, ngettext, pgettext
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.prompts import ATTEMPT, Decision, Option, Roll, Stuck, TextPrompt
from lantern.machine.views import Board, Preview, Stakes
from lantern.story.wording import clauses, full_stop, percent
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.rolls import describe_pool
from lantern.ui.words.status import describe_status, measurement


class Entry(Struct, frozen=True):
    """One row of a menu. `about` is a page on it, such as a character's sheet."""

    id: str
    label: str
    detail: str = ""
    odds: Fraction | None = None
    risk: str = ""
    why: str | None = None
    about: tuple[Paragraph, ...] = ()
    leads_to: str = ""
    """The test or fight that a story choice starts."""
    checked: bool | None = None
    """Whether it is on, if picking it turns something on and off."""
    group: str = ""
    """As for an `Option`."""
    outcomes: tuple[tuple[str, Fraction], ...] = ()
    """The labelled rows of the table that it leads to, with the odds of each."""
    tie: Fraction | None = None
    odds_of: str = ""
    """As for an `Option`."""
    roller: str = ""
    """The name of whoever has its odds."""
    stakes: str = ""
    spends: bool = False
    is_open: bool = False
    """It leads to a roll that could be made in another way."""
    price: str = ""

    @property
    def roll(self) -> str:
        return ", ".join(filter(None, (self.roller, self.leads_to)))

    @property
    def tie_note(self) -> str:
        return "" if self.tie is None else _("tie {odds}", odds=percent(self.tie))

    @property
    def percentage(self) -> str:
        return "" if self.odds is None else percent(self.odds)

    @property
    def chances(self) -> list[str]:
        return [measurement(label, percent(odds)) for label, odds in self.outcomes]


def entries(game: Game, decision: Decision, previews: Mapping[str, Preview]) -> tuple[str, tuple[Entry, ...]]:
    """The stakes that all of an attempt's options share, and then each option with what is its own."""
    shared = Stakes()
    if decision.about == ATTEMPT and previews:
        every = zip(*(astuple(preview.stakes) for preview in previews.values()), strict=True)
        shared = Stakes(*(parts[0] if len(set(parts)) == 1 else "" for parts in every))  # type: ignore[arg-type]
    return shared.text, tuple(_entry(game, it, previews.get(it.id, Preview()), shared) for it in decision.options)


def _entry(game: Game, option: Option, preview: Preview, shared: Stakes) -> Entry:
    own = replace(preview.stakes, **{part: "" for part, told in asdict(shared).items() if told})
    return Entry(
        option.id,
        option.label,
        option.detail or preview.boost or _standing(game, option),
        option.odds if preview.odds is None else preview.odds,
        option.risk,
        option.why,
        leads_to=preview.label,
        group=option.group,
        outcomes=preview.rows,
        tie=preview.tie,
        odds_of=option.odds_of,
        roller=game.person(preview.roller).name if preview.roller and len(game.living) > 1 else "",
        stakes=own.text,
        spends=option.spends or preview.spends,
        is_open=option.enabled and (preview.is_open or option.is_open),
        price=option.price and _("costs {price}", price=option.price),
    )


def _standing(game: Game, option: Option) -> str:
    """Whoever is picked may be the one who gets hurt."""
    is_pick = isinstance(game.prompt, Decision) and game.prompt.about == "pick"
    return describe_status(game.rules.status(game.crew, option.id)) if is_pick else ""


def worth_showing(offered: Sequence[Entry]) -> list[Entry]:
    """A roll that someone cannot pay for, or would pay for worse odds, is only noise beside the one that is free."""
    able = {entry.group for entry in offered if entry.why is None and entry.group}
    free = {entry.group: entry.odds or 0 for entry in offered if entry.why is None and not entry.spends}

    def is_noise(entry: Entry) -> bool:
        is_wasteful = entry.spends and entry.odds is not None and entry.odds < free.get(entry.group, 0)
        return entry.group in able and (entry.why is not None or is_wasteful)

    return [entry for entry in offered if not is_noise(entry)]


def heading(title: str, detail: str) -> str:
    return f"{title}  {detail}" if detail else title


def entry_paragraphs(title: str, stakes: str, offered: Sequence[Entry]) -> Iterator[Paragraph]:
    if title:
        yield paragraph("question", title)
    if stakes:
        yield paragraph("option", stakes)
    for number, entry in enumerate(offered, 1):
        notes = (
            [*_odds_notes(entry), entry.tie_note, ", ".join(entry.chances), entry.risk]
            if entry.why is None
            else [entry.detail, _("not available: {why}", why=entry.why)]
        )
        row = with_notes(f"{number}. {_label(entry)}", [clauses([entry.price, *notes])])
        if entry.stakes:
            row = f"{row if row.endswith(')') else full_stop(row)} {entry.stakes}"
        yield paragraph("option", row)


def _odds_notes(entry: Entry) -> tuple[str, ...]:
    """A percentage comes straight after what it is the odds of."""
    percentage = f"{entry.odds_of} {entry.percentage}".strip()
    return (entry.roll, percentage, entry.detail) if entry.roll else (entry.detail, percentage)


def _label(entry: Entry) -> str:
    if entry.checked is None:
        return entry.label
    return _("{option}: yes", option=entry.label) if entry.checked else _("{option}: no", option=entry.label)


def board_paragraphs(board: Board) -> Iterator[Paragraph]:
    yield paragraph("section", board.title)
    if board.objective:
        yield paragraph("fact", board.objective, label=_("Objective"))
    foe, acting, out = pgettext("in a fight", "foe"), pgettext("in a fight", "acting"), pgettext("in a fight", "out")
    for row in board.rows:
        name, *cells = row.cells
        facts = [measurement(column, cell) for column, cell in zip(board.columns[1:], cells, strict=False) if cell]
        roles = (foe * row.hostile, acting * row.acting, out * row.out)
        yield paragraph("fact", clauses(facts), label=with_notes(name, roles))


def with_notes(text: str, notes: Iterable[str]) -> str:
    """`Kit (foe, acting)`. Empty notes are left out."""
    joined = ", ".join(filter(None, notes))
    return f"{text} ({joined})" if joined else text


def describe_roll(game: Game, roll: Roll) -> str:
    """Under a rule system, a die has six sides unless it is said otherwise."""
    if (terms := inspecting.pool_terms(game)) and not terms.name:
        return ngettext(
            "Roll {n} die with {sides} sides.", "Roll {n} dice with {sides} sides.", roll.count, sides=roll.sides
        )
    if roll.sides != SIDES or not game.rules.has_characters:
        return ngettext(
            "{label}: roll {n} die with {sides} sides.",
            "{label}: roll {n} dice with {sides} sides.",
            roll.count,
            label=roll.label,
            sides=roll.sides,
        )
    if roll.roller:
        return ngettext(
            "{label}: roll {n} die for {name}.",
            "{label}: roll {n} dice for {name}.",
            roll.count,
            label=roll.label,
            name=roll.roller,
        )
    return ngettext("{label}: roll {n} die.", "{label}: roll {n} dice.", roll.count, label=roll.label)


def roll_detail(game: Game) -> str:
    """Two terms of one roll may ask for the same dice, and the second must not look like a refusal."""
    terms, faces = inspecting.pool_terms(game), inspecting.thrown(game)
    so_far = _("So far: {dice}", dice=show(faces)) if faces else ""
    return f"{describe_pool(terms)} {so_far}".strip() if terms else ""


def describe_text_prompt(prompt: TextPrompt) -> str:
    if prompt.default:
        return _("{label} (Enter for {default})", label=prompt.label, default=prompt.default)
    return prompt.label


def describe_stuck(stuck: Stuck) -> str:
    if stuck.reason == "no_choice":
        return _("You are stuck: no choice is left. The fault is the adventure's, not yours.")
    return _("You are stuck: the story goes round in a loop. The fault is the adventure's, not yours.")


def prompt_paragraphs(game: Game, previews: Mapping[str, Preview]) -> list[Paragraph]:
    """The whole prompt as the plain player has it: the fight at a glance, and a numbered menu."""
    match prompt := game.prompt:
        case Decision():
            board = inspecting.board(game)
            return [
                *(board_paragraphs(board) if board else ()),
                *entry_paragraphs(heading(prompt.title, prompt.detail), *entries(game, prompt, previews)),
            ]
        case Roll():
            return [paragraph("question", heading(describe_roll(game, prompt), roll_detail(game)))]
        case TextPrompt():
            return [paragraph("question", describe_text_prompt(prompt))]
        case Stuck():
            return [paragraph("notice", describe_stuck(prompt), "bad")]
    return []
