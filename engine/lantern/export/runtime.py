"""The part of a page that is the same for every story: Pyodide, and the engine as its bytecode."""

import gzip
import hashlib
import io
import json
import tarfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile, ZipInfo

import webencodings

import lantern
from lantern.export import notices
from lantern.export.downloads import LICENCES, MSGSPEC, PYODIDE, cache_folder, fetched, keep, node_program, run

NOTICES, BABEL, BABEL_NOTICES = "notices", "babel", "babel-notices"

_HERE = Path(__file__).parent
_NOT_FOR_PLAY = (
    *("__main__.py", "cli", "editor", "export", "analysis"),
    *("loader/schema", "loader/syntax", "loader/stylesheets.py"),
    *("ui/terminal", "ui/plain.py", "ui/game_loop.py", "ui/title_menu.py", "ui/crew_menu.py", "ui/startup.py"),
    *(
        "ui/languages.py",
        "loader/translations/loading.py",
        "loader/translations/po.py",
        "loader/translations/reading.py",
    ),
)
_FROM_BABEL = ("__init__", "core", "lists", "localedata", "numbers", "plural")
_FROM_PYODIDE = {"loader": "pyodide.mjs", "module": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_MSGSPEC_CORE = "msgspec/_core.cpython-314-wasm32-emscripten.so"
_RUNTIMES_KEPT = 4


def runtime(tell: Callable[[str], None]) -> dict[str, bytes]:
    """Its parts by name, each gzipped. They are made once for each version of the engine."""
    sources = _sources()
    name = f"runtime-{_digest(sources)}.zip"
    with suppress(OSError, BadZipFile):
        return _unzipped((cache_folder() / name).read_bytes())
    parts = {part: gzip.compress(content, mtime=0) for part, content in _built(sources, tell).items()}
    keep(name, _zipped(parts))
    with suppress(OSError):
        for old in sorted(cache_folder().glob("runtime-*.zip"), key=lambda it: it.stat().st_mtime)[:-_RUNTIMES_KEPT]:
            old.unlink()
    return parts


def parts_for(codes: Sequence[str], parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that a page needs, whose languages other than the engine's own are these."""
    needed = {name: content for name, content in parts.items() if name not in (BABEL, BABEL_NOTICES)}
    if codes:
        from lantern.export.cldr import data_files  # Babel is slow to import.

        files = _unzipped(gzip.decompress(parts[BABEL])) | data_files(codes)
        needed[BABEL] = gzip.compress(_zipped(files), mtime=0)
        needed[NOTICES] += parts[BABEL_NOTICES]  # Two gzip files, end to end, are one.
    return needed


def _sources() -> dict[str, bytes]:
    """By path, the Python that a page runs, apart from msgspec's and the standard library's."""
    found = {"sitecustomize.py": (_HERE / "startup.py").read_bytes()}
    for package in (lantern, webencodings):
        root = Path(str(package.__file__)).parent
        for path in sorted(root.rglob("*.py")):
            if not any(path.is_relative_to(root / left_out) for left_out in _NOT_FOR_PLAY):
                found[path.relative_to(root.parent).as_posix()] = path.read_bytes()
    babel = find_spec("babel")
    assert babel and babel.origin
    return found | {f"babel/{name}.py": Path(babel.origin).with_stem(name).read_bytes() for name in _FROM_BABEL}


def _digest(sources: Mapping[str, bytes]) -> str:
    makers = [_HERE / name for name in ("runtime.py", "downloads.py", "notices.py", "bytecode.py", "bytecode.mjs")]
    contents = [*map(str.encode, sources), *sources.values(), *map(Path.read_bytes, makers)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def _built(sources: dict[str, bytes], tell: Callable[[str], None]) -> dict[str, bytes]:
    node = node_program("node")
    tell("getting Python for the browser, the first time only")
    pyodide, wheel, licences = _untarred(fetched(PYODIDE)), _unzipped(fetched(MSGSPEC)), _untarred(fetched(LICENCES))
    tell("compiling the engine, once for this version of Lantern")
    inputs = {
        "sources.zip": _zipped(sources | {name: it for name, it in wheel.items() if name.endswith(".py")}),
        "core.so": wheel[_MSGSPEC_CORE],
        **{name: (_HERE / name).read_bytes() for name in ("bytecode.py", "bytecode.mjs")},
    }
    with TemporaryDirectory() as folder:
        for name, content in (pyodide | inputs).items():
            Path(folder, name).write_bytes(content)
        run([node, "bytecode.mjs"], folder, "Node.js could not compile the engine. It must be version 20 or later")
        library, babel = (Path(folder, name).read_bytes() for name in ("library.zip", "babel.zip"))
    return {
        **{part: pyodide[name] for part, name in _FROM_PYODIDE.items()},
        "lock": json.dumps({"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}).encode(),
        "library": library,
        "core": wheel[_MSGSPEC_CORE],
        NOTICES: notices.text(licences, wheel).encode(),
        BABEL: babel,
        BABEL_NOTICES: notices.of_babel(licences).encode(),
    }


def _untarred(archive: bytes) -> dict[str, bytes]:
    """The files of an npm package, by their paths within it."""
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {it.name.removeprefix("package/"): file.read() for it in tar if (file := tar.extractfile(it))}


def _unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()
