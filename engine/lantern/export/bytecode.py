"""Writes the engine, and as much of the standard library as it can need, as one archive of bytecode.

This runs under Pyodide, by itself. What play needs is found from the code, and not from any game: every module that
the engine imports, and whatever a function of any of those might import later. Babel, and whatever
only it needs, go in a second archive, which an English page does without.
"""

import ast
import marshal
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from zipfile import ZipFile, ZipInfo

_ENTRY = "lantern.ui.web.host"
_LOCALISED = "lantern.i18n.localised"
_BY_NAME = ("_strptime", "_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
_UNICODE = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
"""These and those above are imported from C, or by a codec's name."""
_TOOLS = frozenset(
    "_pyrepl _pydatetime _pyio argparse asyncio concurrent ctypes doctest email logging pyodide.webloop ssl subprocess "
    "getopt http importlib.metadata importlib.resources multiprocessing pdb platform pydoc rlcompleter statistics "
    "sysconfig tarfile tomllib tracemalloc unittest urllib.request webbrowser xml".split()
)
"""What some function of the standard library imports for its own command line, a debugger, a process or a network,
and what `startup.py` does without.
"""
_UNCHECKED_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def main() -> None:
    own = _modules_in("/tmp/sources.zip")
    modules = _modules_in("/lib/python314.zip") | own
    english = {name for name in own if name != _LOCALISED and name.partition(".")[0] != "babel"}
    _import_all(english)
    wanted = {*sys.modules, *english, *_BY_NAME, *(f"encodings.utf_{name}" for name in _UNICODE)}
    shared = _closure(wanted, {name: it for name, it in modules.items() if name in english or name not in own})
    rest = _closure({_LOCALISED}, modules) - shared
    # A package cannot be in two places.
    apart = {name for name in rest if name.partition(".")[0] not in shared}
    _write("/tmp/library.zip", shared | (rest - apart), modules)
    _write("/tmp/babel.zip", apart, modules)


def _write(archive: str, names: Iterable[str], modules: Mapping[str, tuple[str, bytes]]) -> None:
    with ZipFile(archive, "w") as opened:
        for name in sorted(names):
            path, source = modules[name]
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            opened.writestr(ZipInfo(f"{path}c"), _UNCHECKED_HEADER + marshal.dumps(code))


def _modules_in(archive: str) -> dict[str, tuple[str, bytes]]:
    """By name, the path and the source of each."""
    with ZipFile(archive) as opened:
        paths = [path for path in opened.namelist() if path.endswith(".py")]
        return {it[:-3].removesuffix("/__init__").replace("/", "."): (it, opened.read(it)) for it in paths}


def _import_all(own: set[str]) -> None:
    shutil.unpack_archive("/tmp/sources.zip", "/tmp/sources")
    shutil.copy("/tmp/core.so", "/tmp/sources/msgspec/_core.so")
    sys.path.insert(0, "/tmp/sources")
    import_module(_ENTRY)
    for name in own - {"sitecustomize"}:
        # Those that read YAML or lock files lack their packages here, and a page never calls on them.
        with suppress(ModuleNotFoundError):
            import_module(name)


def _closure(wanted: set[str], modules: Mapping[str, tuple[str, bytes]]) -> set[str]:
    found, waiting = set[str](), list(wanted)
    while waiting:
        parts = waiting.pop().split(".")
        parents = {".".join(parts[: count + 1]) for count in range(len(parts))}
        for name in () if parents & _TOOLS else (parents & modules.keys()) - found:
            found.add(name)
            waiting += _imports(*modules[name])
    return found


def _imports(path: str, source: bytes) -> Iterator[str]:
    """At any depth. A name after `from ... import` may be a module or not."""
    package = path.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


if __name__ == "__main__":
    main()
