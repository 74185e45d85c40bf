import io

import pytest

from lantern.cli import main
from tests.kit import whole
from tests.ui.console import Console


@pytest.fixture
def saves(tmp_path, monkeypatch):
    folder = tmp_path / "saves"
    monkeypatch.setenv("LANTERN_SAVES", str(folder))
    return folder


@pytest.fixture
def written(tmp_path):
    """Puts an adventure's text in a file."""

    def write(text):
        path = tmp_path / "story.yaml"
        path.write_text(whole(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def console(saves):
    opened = []

    def open_console(*arguments, **options):
        opened.append(Console(*arguments, saves=saves, **options))
        return opened[-1]

    yield open_console
    for each in opened:
        each.close()


@pytest.fixture
def plain(saves, monkeypatch, capsys):
    """Runs `lantern` with these lines piped in, and gives what it printed."""

    def run(arguments, *typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main([str(argument) for argument in arguments]) == status
        return capsys.readouterr().out

    return run
