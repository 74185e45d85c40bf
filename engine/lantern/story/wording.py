"""Ids, numbers and lists as people read them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from lantern.i18n import _, current, named, pgettext
from lantern.i18n.english import ENGLISH, Conjunction
from lantern.story.scripts import joins_without_a_space

FORMS_APART = "|"
"""Stands between several forms of a word, where a translator is given them as one line."""

_SENTENCE_ENDS = tuple(".!?…。！？؟۔।")


def spoken(word: str) -> str:
    """An author's own id in a sentence: `old_key` is `old key`. The rules' words are marked messages instead."""
    return word.replace("_", " ")


@cache
def titled(word: str) -> str:
    """An author's own id as the name of a skill or the like: `star_charts` is `Star Charts`."""
    return spoken(word).title()


def default_name(id_: str) -> str:
    """What something is called when its author gives only an id: `old_key` is `Old key`."""
    return id_[:1].upper() + spoken(id_[1:])


def counted(number: int, noun: str) -> str:
    """`1 error`, `2 errors`, in English for authors. What a player reads uses `ngettext`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(odds: Fraction | float) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    rounded = int(odds * 100 + Fraction(1, 2))
    shown = current().percentage
    if rounded == 0 and odds > 0:
        return f"<{shown(1)}"
    return f">{shown(99)}" if rounded == 100 and odds < 1 else shown(rounded)


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def listed(names: Sequence[str]) -> str:
    """`Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    return current().listed(names, "and") if len(names) > 1 else "".join(names)


def alternatives(names: Sequence[str]) -> str:
    """`Ada, Bo or Cy`."""
    return current().listed(names, "or") if len(names) > 1 else "".join(names)


def in_english(names: Sequence[str], conjunction: Conjunction = "and") -> str:
    """A list for an author, who is told in English of a game that may be in another language."""
    return ENGLISH.listed(names, conjunction) if len(names) > 1 else "".join(names)


def labelled(label: str, text: str) -> str:
    """`Label: text`, or whichever of the two there is."""
    return _("{label}: {text}", label=label, text=text) if label and text else label or text


def clauses(parts: Iterable[str]) -> str:
    """`One; two`. Empty ones are left out."""
    return pgettext("between clauses", "; ").join(filter(None, parts))


def capitalised(text: str) -> str:
    return text[:1].capitalize() + text[1:]


def stopped(text: str) -> str:
    return text + pgettext("the end of a sentence", ".")


def unstopped(text: str) -> str:
    """A sentence, to go inside another."""
    return text.rstrip("." + pgettext("the end of a sentence", "."))


def full_stop(text: str) -> str:
    return text if not text or text.endswith(_SENTENCE_ENDS) else stopped(text)


def in_units(amount: int, forms: Sequence[str]) -> str:
    """`3 crowns`, or `£3`. The forms are an author's, as written."""
    if (translation := named(written := FORMS_APART.join(forms))) != written:
        forms = translation.split(FORMS_APART)
    unit = forms[current().plural_index(amount, len(forms))].strip()
    if unit and joins_without_a_space(unit[0], unit[0]):
        return current().number(amount) + unit
    if any(map(str.isalpha, unit)):
        return pgettext("an amount", "{number:,} {unit}", number=amount, unit=unit)
    return current().money(amount, unit)
