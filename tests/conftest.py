import copy
import gc
import io
from textwrap import dedent
from typing import NamedTuple
from uuid import uuid4

import pytest
from hypothesis import settings

from lantern.cli import main
from lantern.loader.schema import parts
from lantern.steps import step_readers
from tests.kit import Play, whole

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# With thousands of tests in memory, the usual threshold spends much of the run looking for garbage.
gc.set_threshold(50_000, 20, 20)


def pytest_generate_tests(metafunc):
    """Tests of the machine, steps and rules run twice. The second time, `Play` saves and reloads after every step."""
    folders = metafunc.definition.path.relative_to(metafunc.config.rootpath).parts[1:-1]

    if {"machine", "steps", "rules"} & set(folders) and not metafunc.definition.get_closest_marker("once"):
        both = [pytest.param(False, id="direct"), pytest.param(True, id="reloading", marks=pytest.mark.slow)]
        metafunc.parametrize("_reloading", both, indirect=True)


@pytest.fixture(autouse=True)
def _reloading(request, monkeypatch):
    monkeypatch.setattr(Play, "reloads", getattr(request, "param", False))


@pytest.fixture(autouse=True)
def _no_real_saves(request, tmp_path_factory, monkeypatch):
    """Making a `tmp_path` takes longer than most tests do, so one that has not asked for it gets only a name."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:
        folder = tmp_path_factory.getbasetemp() / "unmade" / uuid4().hex
    monkeypatch.setenv("LANTERN_SAVES", str(folder / "default-saves"))


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def lantern(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def story(tmp_path):
    """Writes `story/adventure.yaml` and, by name, its walkthroughs."""

    def write(text, **walkthroughs):
        folder = tmp_path / "story"
        (folder / "walkthroughs").mkdir(parents=True, exist_ok=True)
        (folder / "adventure.yaml").write_text(whole(text), encoding="utf-8")
        for name, steps in walkthroughs.items():
            (folder / "walkthroughs" / f"{name}.yaml").write_text(dedent(steps).lstrip("\n"), encoding="utf-8")
        return "story"

    return write


@pytest.fixture
def add_key(monkeypatch):
    """Adds a key to the story's schema, with the shape of `pick`."""

    def add_key(kind, key):
        def part(name, read=parts._part):
            found = read(name)
            if name == "story":
                found[kind]["properties"][key] = copy.deepcopy(found["steps"]["properties"]["pick"])
            return found

        monkeypatch.setattr(parts, "_part", part)
        parts.keywords.cache_clear()
        parts.definitions.cache_clear()
        step_readers.cache_clear()

    yield add_key
    parts.keywords.cache_clear()
    parts.definitions.cache_clear()
    step_readers.cache_clear()
