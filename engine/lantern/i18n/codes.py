"""Language codes, such as `fr` and `pt-BR`."""

import re
from collections.abc import Collection

_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")


def language_code(typed: str) -> str | None:
    """In its usual spelling. None if it is not shaped like one."""
    if not _CODE.fullmatch(typed):
        return None
    base, *rest = re.split("[-_]", typed.lower())
    return "-".join(
        [base, *(part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part for part in rest)]
    )


def base_of(code: str) -> str:
    return code.partition("-")[0]


def closest(wanted: str, offered: Collection[str]) -> str | None:
    """`fr` serves for `fr-CA`, and `pt-BR` for `pt` if it is the only Portuguese."""
    kin = [code for code in offered if base_of(code) == wanted]
    return next((code for code in (wanted, base_of(wanted), *kin * (len(kin) == 1)) if code in offered), None)
