"""What other platforms do to a file that is being written."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from lantern.session.storage import files


def test_windows_waits_for_a_scanner_to_let_go(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def scanned(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", scanned)
    files.write_whole(tmp_path / "save", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what)))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_whole(tmp_path / "save", b"new")
    assert asked == [51, 51], "the file, then its folder"


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_file_that_is_written_over_keeps_its_link_and_its_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    files.write_over(tmp_path / "link", b"new")
    assert ((tmp_path / "real").read_bytes(), (tmp_path / "real").stat().st_mode & 0o777) == (b"new", 0o600)
