"""The page's `sitecustomize`, which Python runs before Pyodide sets itself up. Most of it saves time there."""

import gc
import sys
import zipimport
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import PurePath
from types import ModuleType

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_LIB = PurePath("/lib")
_CORE = "msgspec._core", f"{_LIB}/_core.so"
_BABEL, _BABEL_FOLDER = f"{_LIB}/babel.zip", f"{_LIB}/languages"


class _CoreFinder:
    """An extension module cannot be imported from an archive, so msgspec's is put beside it."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, ExtensionFileLoader(*_CORE), origin=_CORE[1]) if name == _CORE[0] else None


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    """The importer's own way to learn this loads the module's code, so that each is loaded twice."""
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


def unpack_babel() -> None:
    """It reads its data from files beside its code."""
    from zipfile import ZipFile

    with ZipFile(_BABEL) as archive:
        archive.extractall(_BABEL_FOLDER)
    sys.path.append(_BABEL_FOLDER)


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def _nothing(*_arguments: object) -> None:
    pass


if __name__ == "sitecustomize":
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.meta_path.insert(0, _CoreFinder)
    zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign,assignment]
    # A page awaits nothing and installs nothing, and these would bring in half of all the modules that it loads.
    _stand_in("asyncio")
    _stand_in("pyodide.webloop", _initialize_event_loop=_nothing)
    _stand_in("pyodide._package_loader", SITE_PACKAGES=_LIB, DSO_DIR=_LIB, init_loaded_packages=_nothing)
