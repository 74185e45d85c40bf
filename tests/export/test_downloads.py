"""Getting the runtime, with a stand-in for npm."""

import hashlib
import sys

import pytest

from lantern.export.downloads import ExportError, Package, fetched

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

PACKAGE = Package("thing", "1.0", hashlib.sha256(b"sound").hexdigest())


@pytest.fixture
def npm(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def test_it_is_downloaded_once_and_again_only_if_the_cache_is_damaged(npm, tmp_path):
    npm("printf sound > thing-1.0.tgz")
    assert fetched(PACKAGE) == b"sound"
    (tmp_path / "cache/thing-1.0.tgz").write_bytes(b"rotten")
    assert fetched(PACKAGE) == b"sound"
    npm("exit 1")
    assert fetched(PACKAGE) == b"sound"


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("printf other > thing-1.0.tgz", "is not the one that Lantern expects"),
        ("echo 'npm error code ENOTFOUND' >&2; echo 'See the log.' >&2; exit 1", "could not download thing.*ENOTFOUND"),
    ],
)
def test_a_bad_download_is_refused_and_not_kept(npm, tmp_path, script, said):
    npm(script)
    with pytest.raises(ExportError, match=said):
        fetched(PACKAGE)
    assert not (tmp_path / "cache").exists()


def test_an_author_with_no_node_is_told_in_one_line(npm, lantern, story, tmp_path):
    result = lantern("export", story("rules: none\nscenes: {a: {end: e}}\nendings: {e: }"))
    (line,) = result.err.splitlines()
    assert (result.status, "Node.js" in line, list(tmp_path.glob("*.html"))) == (2, True, [])
