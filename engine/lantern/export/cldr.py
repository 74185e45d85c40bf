"""As much of Babel's locale data as `i18n/localised.py` reads, for the languages of one page."""

import pickle
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, cast

from babel.core import get_locale_identifier, parse_locale
from babel.localedata import LocaleDataDict, load

from lantern.i18n.codes import base_of
from lantern.i18n.localised import locale_of

_READ = (
    *("plural_form", "list_patterns", "character_order", "default_numbering_system", "numbering_systems"),
    *("number_symbols", "decimal_formats", "percent_formats", "currency_formats", "currency_symbols"),
)
"""The rest is a hundred times the size, and its dates would bring in Babel's time zones."""
_LOOKED_AT: dict[str, object] = {"currency_names": {}, "currency_names_plural": {}}
_PROTOCOL = 4


def data_files(codes: Iterable[str]) -> dict[str, bytes]:
    """By path. Each locale has all that it inherits, under the name that it is asked for by, so none needs another."""
    locales = {}
    for code in codes:
        if locale := locale_of(code):
            whole = LocaleDataDict(cast(Any, load(str(locale))))
            locales[_file_name(code)] = _LOOKED_AT | {key: _resolved(whole[key]) for key in _READ if key in whole}
    files = {
        "global": {"parent_exceptions": dict.fromkeys(locales, "root")},
        "locale-data/root": {},
        **{f"locale-data/{name}": data for name, data in locales.items()},
    }
    return {f"babel/{name}.dat": pickle.dumps(data, _PROTOCOL) for name, data in files.items()}


def _file_name(code: str) -> str:
    with suppress(ValueError):
        return get_locale_identifier(parse_locale(code, "-"))
    return base_of(code)


def _resolved(value: object) -> object:
    return {key: _resolved(inner) for key, inner in value.items()} if isinstance(value, Mapping) else value
