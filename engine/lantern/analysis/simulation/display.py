"""A simulation's report, for reading."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.report import RARE, Halted, Rate, Report, Spread, rate
from lantern.analysis.simulation.rolls import Rolled
from lantern.analysis.simulation.tally import UNFINISHED
from lantern.analysis.walkthroughs.explaining import STUCK_BECAUSE
from lantern.machine.adventure import Adventure
from lantern.story.values import Money
from lantern.story.wording import counted

_BAR = 30
_MOST_ROWS = 100
_WIDEST_COLUMN = 40
_MOST_REPEATED = 12

_Number = tuple[str, Spread, Money | None]
"""With its name, and how to write it if it is money."""


def report_lines(report: Report, adventure: Adventure, plan: Plan | None, bar: str) -> Iterator[str]:
    """`bar` is the character that charts are drawn with."""
    games = counted(report.runs, "game")
    has_rules = adventure.rules.has_characters
    policy, crew = f"{report.policy} policy", f"crew {','.join(report.crew)}"
    played = (games, policy if has_rules else "", f"seed {report.seed}", crew if report.crew else "")
    yield f"{adventure.title}: {', '.join(filter(None, played))}"
    if plan:
        yield ": ".join(filter(None, (f"Plan {report.plan}", plan.description)))
    halts = [(_halt_name(halt), rate(halt.games, report.runs)) for halt in report.stuck]
    yield from _section("Endings, with 95% confidence intervals", _chart([*report.ending_rates.items(), *halts], bar))
    numbers = [(name, it, adventure.money_in(name)) for name, it in report.numbers.items()]
    purse: list[_Number] = [("money", report.credits, adventure.money)] if _uses_money(report, adventure) else []
    game = _game_rows(report) + [("money at the end", _spread(it, money)) for _name, it, money in purse]
    yield from _section("A game", game + (_harm_rows(report) if has_rules else []))
    yield from _section("Clocks that fill", _chart(list(report.clocks.items()), bar))
    yield from _section("Achievements earned", _chart(list(report.achievements.items()), bar))
    yield from _section("Shown variables, at the end", _variable_rows(report, numbers))
    yield from _section("Averages, by ending", _average_rows(report, numbers + purse))
    rolled = [test for test in report.tests if test.kind != "ask"]
    yield from _section("Tests, fights and tables" if has_rules else "Rolls and tables", _test_rows(rolled))
    if report.policy == "random" and any(test.kind == "fight" for test in report.tests):
        yield "  These crews fight, and give up, at random. --policy careful shows how hard a fight really is."
    yield from _section("Typed answers", _test_rows([test for test in report.tests if test.kind == "ask"]))
    yield from _section("Cards", _card_rows(report))
    never = [(part.kind, part.name) for part in report.rarely_seen if not part.games]
    rare = [(part.kind, part.name, counted(part.games, "game")) for part in report.rarely_seen if part.games]
    yield from _section(f"Seen in under {RARE:.0%} of games", rare)
    yield from _section("Never seen", never)


def halt_sentence(halt: Halted) -> str:
    games = counted(halt.games, "game")
    if halt.reason == UNFINISHED:
        return f"{games} had not ended after {len(halt.witness):,} steps (--max-steps)."
    return f'{games} got stuck in scene "{halt.scene}": {STUCK_BECAUSE[halt.reason]}.'


def repeating_lines(halt: Halted) -> Iterator[str]:
    rows = [(name, counted(games, "game")) for name, games in halt.repeating.items()]
    return _section("The choices that they kept repeating", rows, _MOST_REPEATED)


def _halt_name(halt: Halted) -> str:
    return "(unfinished)" if halt.reason == UNFINISHED else f"(stuck in {halt.scene})"


def _interval(found: Rate) -> str:
    return f"({found.low:.1%} to {found.high:.1%})"


def _chart(rates: Sequence[tuple[str, Rate]], bar: str) -> list[tuple[str, ...]]:
    return [
        (
            name,
            (bar * max(found.share > 0, round(found.share * _BAR))).ljust(_BAR),
            f"{found.share:6.1%}",
            _interval(found),
        )
        for name, found in rates
    ]


def _game_rows(report: Report) -> list[tuple[str, ...]]:
    length = report.length
    spread = f"median {length.median:,}, from {length.shortest:,} to {length.longest:,}"
    return [
        ("story choices", f"{length.mean:,.1f} on average; {spread}"),
        ("words of story", f"{report.words_per_game:,.0f} on average"),
        ("text seen", f"{report.text_seen:.0%} of the {report.words_written:,} words written"),
    ]


def _harm_rows(report: Report) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        ("someone hurt", f"{report.hurt.share:.1%} of games {_interval(report.hurt)}"),
        ("someone lost", f"{report.lost.share:.1%} of games {_interval(report.lost)}"),
    ]
    lost = ", ".join(f"{who} {count / report.runs:.1%}" for who, count in report.lost_by_character.items())
    return rows + ([("who is lost", lost)] if lost else [])


def _uses_money(report: Report, adventure: Adventure) -> bool:
    """The rules may pay or charge too, with no `credits` in the story."""
    return report.credits.lowest < report.credits.highest or adventure.pays_or_charges()


def _spread(number: Spread, money: Money | None) -> str:
    median, low, high = (
        money.balance(it) if money else f"{it:,}" for it in (number.median, number.lowest, number.highest)
    )
    return f"{_mean(number.mean, money)} on average; median {median}, from {low} to {high}"


def _mean(mean: float, money: Money | None) -> str:
    return money.balance(round(mean)) if money else f"{mean:,.1f}"


def _variable_rows(report: Report, numbers: Sequence[_Number]) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [(name, _spread(it, money)) for name, it, money in numbers]
    for name, counts in report.values.items():
        rows.append((name, ", ".join(f"{value} {count / report.runs:.0%}" for value, count in counts.items())))
    return rows


def _average_rows(report: Report, numbers: Sequence[_Number]) -> list[tuple[str, ...]]:
    reached = [ending for ending, games in report.endings.items() if games]
    if len(reached) < 2 or not numbers:
        return []
    rows = [(name, *(_mean(it.by_ending[name], money) for _name, it, money in numbers)) for name in reached]
    return [("", *(name for name, _it, _money in numbers)), *rows]


def _card_rows(report: Report) -> list[tuple[str, ...]]:
    return [
        (
            f"{it.deck}.{it.card}",
            f"dealt {it.dealt / report.runs:.2f} times a game",
            f"played in {it.played.share:6.1%} of games",
        )
        for it in report.cards
    ]


def _test_rows(tests: Sequence[Rolled]) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    names = Counter(map(_test_name, tests))
    for test in tests:
        name = _test_name(test)
        name += f" (line {test.line})" if names[name] > 1 else ""
        passed = "" if test.pass_rate is None else f"{test.pass_rate:4.0%} pass"
        rows.append((name, test.kind, f"{test.times:>7,} times", passed, _shares(test)))
    return rows


def _test_name(test: Rolled) -> str:
    """A place in a scene starts with that scene's id."""
    is_in_scene = re.split(r"\.| > ", test.name)[0] == test.scene
    return test.name if is_in_scene and not test.title else f"{test.scene}: {test.title or test.name}"


def _shares(test: Rolled) -> str:
    """Rows with one label count together."""
    counts = Counter[str]()
    for outcome, count in test.outcomes.items():
        counts[test.labels.get(outcome) or outcome] += count
    shares = ", ".join(f"{name} {count / test.times:.0%}" for name, count in counts.items())
    endings = ", ".join(f"{name} {count:,}" for name, count in test.endings.items())
    return f"{shares}; ends games: {endings}" if endings else shares


def _section(heading: str, rows: Sequence[Sequence[str]], most: int = _MOST_ROWS) -> Iterator[str]:
    if not rows:
        return
    yield ""
    yield heading
    shown = rows[:most]
    columns = zip(*shown, strict=True)
    widths = [max((len(cell) for cell in column if len(cell) <= _WIDEST_COLUMN), default=0) for column in columns]
    for first, *rest in shown:
        if len(first) > _WIDEST_COLUMN:
            # It has a line to itself, so that the columns stay in line.
            yield f"  {first}"
        row = ["" if len(first) > _WIDEST_COLUMN else first, *rest]
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    if len(rows) > len(shown):
        yield f"  ... and {len(rows) - len(shown):,} more, which --format json lists"
