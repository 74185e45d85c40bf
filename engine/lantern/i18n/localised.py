"""Any language but the engine's own: its lines come from catalogues, and its conventions from Babel's CLDR data."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from gettext import c2py

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal, format_percent

from lantern.i18n import N_
from lantern.i18n.codes import base_of
from lantern.i18n.english import Conjunction, Gender, Language, first_pronoun
from lantern.i18n.messages import Catalogue, filled, key_of

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# Every rule of CLDR's for whole numbers goes by the last three digits, or by whole millions.
_SAMPLES = (*range(1001), 10**6)
_PRONOUNS: dict[Gender, str] = {"masculine": "he/him", "feminine": "she/her"}

_LISTS = {"and": N_("{others} and {last}"), "or": N_("{others} or {last}")}
"""For a language that CLDR does not describe."""

_EUPHONY = {("es", "and"): ("y", "h?[ií](?![aeo])", "e"), ("es", "or"): ("o", "h?[oó]|8|11\\b", "u")}
"""A conjunction, how the next word starts, and what it then becomes. CLDR's patterns cannot say this."""

_formula = cache(c2py)


@cache
def locale_of(code: str) -> Locale | None:
    """None for a language that CLDR does not describe."""
    for name in (code, base_of(code)):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name, sep="-")
    return None


def language_name(code: str, known_as: str | None = None) -> str:
    """What its own speakers call it, or those of another language."""
    locale = locale_of(code)
    name = locale and locale.get_display_name(locale_of(known_as) if known_as else None)
    return name or code


def language_label(code: str) -> str:
    """Its own name, for a menu. Georgian has upper case, but starts no word with it."""
    name = language_name(code)
    return name if name == code else name[:1].capitalize() + name[1:]


def code_named(name: str) -> str | None:
    """By its name in English, such as `French`."""
    return next((code for code, known in Locale("en").languages.items() if known.casefold() == name.casefold()), None)


class Localised(Language):
    def __init__(self, code: str, catalogues: Callable[[], Sequence[Catalogue]], digest: str = "") -> None:
        """The first catalogue that has a line is used. They are read only when one is wanted."""
        super().__init__()
        self.code, self.edition, self._read = code, f"{code} {digest}".strip(), catalogues
        # The engine's English has no comma before "and", and CLDR's has.
        self._locale = None if base_of(code) == "en" else locale_of(code)
        self.is_right_to_left = bool(self._locale and self._locale.text_direction == "rtl")
        self._genders: dict[str, Gender] = {}

    @cached_property
    def catalogues(self) -> Sequence[Catalogue]:
        return self._read()

    def _filled(self, message: str, arguments: Mapping[str, object]) -> str:
        return filled(message, arguments, self.number, lambda name: self._genders.get(name, "other"))

    def message(self, context: str, message: str, arguments: Mapping[str, object]) -> str:
        key = key_of(context, message)
        return self._filled(next((it.forms[key][0] for it in self.catalogues if key in it.forms), message), arguments)

    def plural(self, one: str, many: str, n: int, arguments: Mapping[str, object]) -> str:
        message = one if n == 1 else many
        if catalogue := next((it for it in self.catalogues if one in it.forms), None):
            with suppress(IndexError, ZeroDivisionError):  # The formula is the translator's.
                message = catalogue.forms[one][_formula(catalogue.plural)(abs(n))]
        return self._filled(message, {"n": n, **arguments})

    def plural_categories(self) -> tuple[str, ...]:
        return _categories(self._locale) if self._locale else super().plural_categories()

    def plural_category(self, number: int) -> str:
        return self._locale.plural_form(abs(number)) if self._locale else super().plural_category(number)

    def listed(self, names: Sequence[str], conjunction: Conjunction) -> str:
        if self._locale:
            words = format_list(names, "standard" if conjunction == "and" else "or", self._locale)
            usual, before, instead = _EUPHONY.get((base_of(self.code), conjunction), ("", "", ""))
            if usual and re.match(before, names[-1], re.IGNORECASE):
                return f"{words.removesuffix(f'{usual} {names[-1]}')}{instead} {names[-1]}"
            return words
        return self.message("", _LISTS[conjunction], {"others": ", ".join(names[:-1]), "last": names[-1]})

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self._locale) if self._locale else super().number(number)

    def percentage(self, number: int) -> str:
        return format_percent(number / 100, locale=self._locale) if self._locale else super().percentage(number)

    def money(self, amount: int, sign: str) -> str:
        if not self._locale:
            return super().money(amount, sign)
        whole = self._locale.currency_formats["standard"].pattern.replace(".00", "")
        return format_currency(amount, sign, whole, self._locale, currency_digits=False)

    def gender(self, pronouns: str) -> Gender:
        """A sheet may give them in English, or in the language that the adventure is written in."""
        for gender, usual in _PRONOUNS.items():
            if first_pronoun(pronouns) == first_pronoun(self.original.message("", usual, {})):
                return gender
        return super().gender(pronouns)

    def character(self, name: str, pronouns: str) -> str:
        """A message is given only the name, so this remembers whose it is."""
        shown = self.names.get(name, name)
        self._genders[shown] = self.gender(pronouns)
        return shown


@cache
def _categories(locale: Locale) -> tuple[str, ...]:
    return tuple(sorted({locale.plural_form(number) for number in _SAMPLES}, key=_CATEGORIES.index))
