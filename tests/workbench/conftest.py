import io
from textwrap import dedent
from typing import NamedTuple

import pytest

from lantern.cli import main
from tests.kit import whole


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
