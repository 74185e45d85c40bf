"""Reads the stars and braces in one value of an author's text."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from lantern.i18n.english import GENDERS, Language
from lantern.loader.assembly.braces import Braces, braces_in, head_end, is_attempt, is_literal
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.expressions import ExpressionReader, Fault
from lantern.loader.assembly.scope import ERROR, NAME, Mention, TypedExpression, UnknownNameError
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.assembly.verb_endings import with_verbs_spelt
from lantern.loader.limits import DEEPEST_BRACES, LONGEST_CONDITION
from lantern.story.expressions import Environment, Expression, PersonWord, PronounWord, VariableRef
from lantern.story.patterns import deferred
from lantern.story.people import GENDER
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.text import Alternatives, Interpolation, Piece, Span


def _starred(count: int, inside: str = r"[^*]++") -> str:
    return rf"(?<![A-Za-z0-9])\*{{{count}}}(?!\s){inside}(?<!\s)\*{{{count}}}(?![A-Za-z0-9])"


# Stars beside a letter on their outer side, as in 2*3*4, are only stars. Each kind of emphasis may hold the other.
_STRONG = _starred(2, rf"(?P<strong>(?:[^*]++|{_starred(1)})+)")
_EMPHASIS = _starred(1, rf"(?P<emphasis>(?:[^*]++|{_starred(2)})+)")
_STARS = deferred(rf"(?<!\*)(?:{_STRONG}|{_EMPHASIS})(?!\*)")
_MARK = deferred(r"\{\{|\}\}|\\\*|\{")
_MARK_IN_BRACES = deferred(rf"{_MARK.pattern}|\\\|")
_ONE_NAME = deferred(rf"\s*({NAME})\s*")
_FORMAT = deferred(r" ?(?:\+[0-9]*d?|[0-9]+d?|d)")
_HOW_TO_SHOW = "to show braces, write `{{` and `}}`"


class _Insertion(NamedTuple):
    braces: Braces
    typed: TypedExpression


class Markup:
    """Offsets are into the node's text. A mistake that the value repeats is reported once."""

    def __init__(self, node: Node, declared: Declarations, expressions: ExpressionReader, language: Language) -> None:
        self._language = language
        self._node, self._text, self._declared, self._expressions = node, node.text(), declared, expressions
        self._braces: dict[int, Braces] = {}
        self._reported: set[str] = set()
        self._are_words: set[str] = set()

    def pieces(self, start: int, end: int) -> tuple[Piece, ...]:
        """Of one paragraph."""
        self._braces = braces_in(self._text, start, end)
        return self._run(start, end, Span(""), 0)

    def _run(self, start: int, end: int, style: Span, depth: int) -> tuple[Piece, ...]:
        marks = list(self._marks(start, end, depth))
        # A star that is escaped or between braces pairs with none out here.
        masked, done = [], start
        for first, last, _ in marks:
            masked += [self._text[done:first], "{" * (last - first)]
            done = last
        masked.append(self._text[done:end])
        pieces: list[Piece] = []
        marks.reverse()
        for done, stop, styled in _styled("".join(masked), start, style):
            words = []
            while marks and marks[-1][0] < stop:
                first, last, meant = marks.pop()
                words.append(self._text[done:first])
                done = last
                if isinstance(meant, str):
                    words.append(meant)
                else:
                    pieces += [replace(styled, text="".join(words)), self._piece(meant, styled, depth)]
                    words = []
            pieces.append(replace(styled, text="".join(words) + self._text[done:stop]))
        return with_verbs_spelt(piece for piece in pieces if not isinstance(piece, Span) or piece.text)

    def _marks(self, start: int, end: int, depth: int) -> Iterator[tuple[int, int, str | _Insertion]]:
        """Where each escape or insertion starts and ends, and what it stands for."""
        while mark := (_MARK_IN_BRACES if depth else _MARK).search(self._text, start, end):
            start = mark.end()
            if mark[0] != "{":
                yield mark.start(), start, mark[0][1]
            elif (braces := self._braces.get(mark.start())) is None:
                self._check_unclosed(mark.start(), end)
            elif typed := self._expression(braces):
                start = braces.closing + 1
                yield braces.opening, start, _Insertion(braces, typed)

    def _expression(self, braces: Braces) -> TypedExpression | None:
        """None for braces that are to be shown as they were typed."""
        start, end = braces.opening + 1, braces.head_end
        head, ends_with = self._text[start:end], self._text[end]
        if end == braces.closing and (name := _ONE_NAME.fullmatch(self._text, start, end)):
            return self._named(name, braces)
        key = f"{head}{ends_with}{bool(braces.bars)}"
        if start == braces.closing or key in self._are_words:
            return None
        typed, mentions, faults = self._expressions.parse(self._text, None, start, end)
        if ends_with != ":" and end < braces.closing:
            is_words = True
        elif faults:
            is_words = not is_attempt(
                head[: 2 * LONGEST_CONDITION], ends_with == ":", bool(braces.bars), self._expressions.scope
            )
        else:
            is_words = not mentions and is_literal(head) and not (ends_with == ":" and braces.bars)
        if is_words:
            self._are_words.add(key)
            self._warn(braces, head, faults)
            return None
        self._index(mentions)
        if faults and head.split()[:1] == ["if"]:
            faults = [Fault("bad-condition", start, end, "a condition between braces has no `if`", "remove `if`")]
        elif faults and braces.bars and ends_with == "}":
            advice = "put a colon after the condition, as in `{n > 1: these|this}`"
            faults = [Fault("bad-condition", start, end, "these alternatives have no colon before them", advice)]
        self._report(head, *faults)
        return ERROR if faults else typed

    def _named(self, name: re.Match[str], braces: Braces) -> TypedExpression:
        mentions: list[Mention] = []
        try:
            return self._expressions.scope.resolve(name[1], mentions, name.start(1))
        except UnknownNameError as error:
            self._report(name[0], Fault(error.code, braces.opening, braces.closing + 1, error.message, error.help))
            return ERROR
        finally:
            self._index(mentions)

    def _piece(self, insertion: _Insertion, style: Span, depth: int) -> Piece:
        braces, typed = insertion
        if braces.head_end == braces.closing:
            if typed.kind.name == "flag":
                self._warn_of_flag(braces)
            elif _is_gender(typed.expression):
                self._check_alternatives(insertion, [])
            shown = PersonWord(typed.expression, "name") if typed.kind.name == "character" else typed.expression
            return Interpolation(shown, style.emphasis, style.strong, self._translation_of(typed))
        if depth == DEEPEST_BRACES:
            message = f"braces are nested more than {DEEPEST_BRACES} deep"
            self._report(message, Fault("limit", braces.opening, braces.opening + 1, message, "use fewer"))
            return Interpolation(ERROR.expression)
        cuts = [braces.head_end, *(bar for bar in braces.bars if bar > braces.head_end), braces.closing]
        self._check_alternatives(insertion, cuts[1:-1])
        forms = [self._run(*self._stripped(cut + 1, end), style, depth + 1) for cut, end in pairwise(cuts)]
        samples = GENDERS if _is_gender(typed.expression) else (True, False) if typed.kind.name == "flag" else ()
        return Alternatives(typed.expression, (*forms, *[()] * (len(forms) == 1)), samples)

    def _translation_of(self, typed: TypedExpression) -> Callable[[str, Environment], str] | None:
        translator, variable = self._declared.translator, typed.expression
        if not (translator.is_translation and isinstance(variable, VariableRef)):
            return None
        if typed.kind.name == "text":
            return lambda text, env: env.retold(str(text), variable.name)
        written = self._declared.section("vars").get(variable.name)
        if not (written and typed.kind.options):
            return None
        hint = f"What {{{variable.name}}} inserts."
        words = {it: translator.words(it, written, "options", hint) for it in typed.kind.options}
        return None if self._language is self._language.original else lambda option, _env: words.get(option, option)

    def _stripped(self, start: int, end: int) -> tuple[int, int]:
        words = self._text[start:end].lstrip(" \t\n")
        return end - len(words), end - len(words) + len(words.rstrip(" \t\n"))

    def _check_alternatives(self, insertion: _Insertion, bars: list[int]) -> None:
        (opening, colon, _, closing), kind = insertion.braces, insertion.typed.kind
        head = self._text[opening + 1 : colon].strip()
        if _is_gender(insertion.typed.expression):
            if 1 <= len(bars) < len(GENDERS):
                return
            message = f"{quoted(head)} needs a masculine form and a feminine one, and may have a third for anyone else"
            advice = f"write them in that order, as in `{{{head[:40]}: perdu|perdue}}`"
            fault = Fault("type-mismatch", opening, closing + 1, message, advice)
        elif len(bars) > 1 and kind.name == "number" and len(categories := self._language.plural_categories()) > 2:
            if len(bars) + 1 == len(categories):
                return
            fault = Fault("bad-condition", opening, closing + 1, *plural_fault(self._language))
        elif len(bars) > 1:
            advice = "put more braces inside one of them, or write `\\|` to show a bar"
            fault = Fault("bad-condition", bars[1], bars[1] + 1, "braces hold at most two alternatives", advice)
        elif kind is ERROR_KIND or kind.name == "flag" or (kind.name == "number" and bars):
            return
        elif kind.name == "number":
            message = f"{quoted(head)} is a number, so it needs a form for one and a form for many"
            advice = f"write both, as in `{{{head[:40]}: coin|coins}}`, or compare it, as in `{head[:40]} > 0`"
            if _FORMAT.fullmatch(self._text, colon + 1, closing):
                message = "a colon starts alternatives, and cannot format a number"
                advice = f"to show its sign, write `{{{head[:40]} >= 0: +}}{{{head[:40]}}}`"
                if "+" not in self._text[colon:closing]:
                    advice = f"write `{{{head[:40]}}}`, or for a leading 0, `{{{head[:40]} < 10: 0}}{{{head[:40]}}}`"
            fault = Fault("type-mismatch", opening, closing + 1, message, advice)
        else:
            message = f"{quoted(head)} cannot choose between alternatives: that takes true or false, or a number"
            advice = f"compare it, as in `{head[:40]} == '{kind.options[0]}'`" if kind.options else _HOW_TO_SHOW
            if kind.name == "character":
                advice = f"to ask whether they are with the crew, write `{head[:40]}.here`"
            fault = Fault("type-mismatch", opening + 1, colon, message, advice)
        self._report(f"{head}:{len(bars)}", fault)

    def _warn(self, braces: Braces, head: str, faults: list[Fault]) -> None:
        message, advice = "these braces hold no expression, so players will see them as they are", _HOW_TO_SHOW
        if braces.bars and self._text[braces.head_end] != ":":
            advice = (
                f"for alternatives, write `{{CONDITION: one|other}}`, or use `sequence`, `cycle` or `random`; {advice}"
            )
        elif faults and faults[0].code.startswith("unknown-"):
            meant = faults[0].advice if faults[0].advice.endswith("?") else ""
            advice = f"{faults[0].message}{meant and ': '}{meant}\nOr, {advice}"
        self._report(f"{{{head}", Fault("braces-in-text", braces.opening, braces.closing + 1, message, advice))

    def _warn_of_flag(self, braces: Braces) -> None:
        head = self._text[braces.opening + 1 : braces.closing].strip()
        message = f'{quoted(head)} is true or false, so players will read "true" or "false"'
        advice = f"give the words for each, as in `{{{head[:40]}: yes|no}}`"
        self._report(f"{head}?", Fault("flag-in-text", braces.opening, braces.closing + 1, message, advice))

    def _check_unclosed(self, opening: int, end: int) -> None:
        name = _ONE_NAME.match(self._text, opening + 1, head_end(self._text, opening, end))
        if name and f"{{{name[1]}" not in self._reported and self._expressions.scope.recognises(name[1]):
            message = "this brace is not closed in its paragraph, so players will see it"
            self._report(
                f"{{{name[1]}", Fault("braces-in-text", opening, name.end(1), message, f"add `}}`; {_HOW_TO_SHOW}")
            )

    def _index(self, mentions: list[Mention]) -> None:
        for symbol, start, end in mentions:
            self._declared.index.add(symbol, "text", self._node, start, end)

    def _report(self, about: str, *faults: Fault) -> None:
        if faults and about not in self._reported:
            self._reported.add(about)
            self._expressions.report(list(faults), self._node, self._declared.reporter)


def _is_gender(expression: Expression) -> bool:
    return isinstance(expression, (PersonWord, PronounWord)) and expression.word == GENDER


def plural_fault(language: Language) -> tuple[str, str]:
    """A message and advice, for the wrong number of plural forms."""
    categories = language.plural_categories()
    if len(categories) <= 2:
        return f'a number has at most two forms in "{language.code}"', "write the singular, then the plural"
    examples = (
        (it, next(n for n in (*range(1, 1001), 0, 10**6) if language.plural_category(n) == it)) for it in categories
    )
    order = ", ".join(f"{category} (as for {number:,})" for category, number in examples)
    return (
        f'a number has two forms in "{language.code}", or all {len(categories)}',
        f"write them in this order: {order}",
    )


def _styled(text: str, offset: int, style: Span) -> Iterator[tuple[int, int, Span]]:
    """Where each stretch in one style starts and ends. The stars that give emphasis are in none."""
    done = 0
    for match in _STARS.finditer(text) if "*" in text else ():
        kind = "strong" if match["strong"] else "emphasis"
        yield offset + done, offset + match.start(), style
        yield from _styled(match[kind], offset + match.start(kind), replace(style, **{kind: True}))
        done = match.end()
    yield offset + done, offset + len(text), style
