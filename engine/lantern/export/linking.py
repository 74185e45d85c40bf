"""Joins the page's modules into one script, since a page that is one file has nowhere to import them from."""

import re
from pathlib import Path

PAGE = Path(__file__).parent / "page"

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)


def source(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def linked(entry: str) -> str:
    """The modules use only named imports and exports, and none imports in a circle."""
    bodies: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in bodies:
            text = source(f"{name}.js")
            for _names, needed in _IMPORT.findall(text):
                add(needed)
            exported = ", ".join(it for _kind, it in _EXPORT.findall(text))
            body = _EXPORT.sub(r"\1 \2", _IMPORT.sub(r"const \1 = modules.\2;", text))
            bodies[name] = f"modules.{name} = (() => {{\n{body}return {{ {exported} }};\n}})();"

    add(entry)
    return "\n".join(['"use strict";\n{\nconst modules = {};', *bodies.values(), "}\n"])
