import json
import sys
from importlib.metadata import PathDistribution

import pytest

from lantern.bundled import checkout
from lantern.cli import extras
from lantern.export import downloads


@pytest.mark.parametrize(
    ("mark", "origin", "command"),
    [
        ("pipx_metadata.json", {"url": "file:///a.whl"}, "pipx install --force 'cold-lantern[author] @ file:///a.whl'"),
        (
            "uv-receipt.toml",
            {"url": "https://example.org/a", "vcs_info": {"vcs": "git"}},
            "uv tool install --force 'cold-lantern[author] @ git+https://example.org/a'",
        ),
        ("pyvenv.cfg", {"url": "file:///a"}, "python -m pip install 'cold-lantern[author] @ file:///a'"),
    ],
)
def test_the_command_installs_it_again_in_the_same_way(tmp_path, monkeypatch, mark, origin, command):
    (tmp_path / mark).touch()
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "python")
    monkeypatch.setattr(extras, "checkout", lambda: None)
    monkeypatch.setattr("importlib.metadata.distribution", lambda name: PathDistribution(tmp_path))
    assert extras.needs_extra("this", "that").splitlines()[-1].strip() == command


def test_a_checkout_stays_editable():
    assert extras.needs_extra("this", "that").endswith(f" -m pip install --editable '{checkout()}[author]'")


def test_a_first_export_without_pip_gives_the_command(lantern, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)
    monkeypatch.setattr("lantern.cli.export_page.runtime", lambda tell: downloads.fetched(downloads.MSGSPEC))
    lantern("new", "tale", "--starter", "choice")
    result = lantern("export", "tale")
    assert (result.status, result.err) == (2, f"lantern: {extras.needs_extra('the first export', 'pip')}\n")
