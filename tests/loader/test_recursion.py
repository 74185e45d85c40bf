"""Input at the nesting limits works, and the process is left as it was."""

import gc
import sys

import pytest

import lantern
from lantern.cli import main
from lantern.loader import limits
from lantern.loader.portable import from_json
from lantern.loader.recursion import deep_stack
from tests.kit import DATA, load_text, whole

DEFAULT_LIMIT = 1000
LETTERS = [chr(0x4E00 + number) for number in range(1500)]


def deepest():
    """Menus inside menus, and in the last both the deepest brackets and a long chain of named conditions."""
    levels, most = limits.DEEPEST_NESTING - 6, limits.DEEPEST_NESTING
    chain = "".join(f"  {name}: not {earlier}\n" for earlier, name in zip(["n", *LETTERS], LETTERS, strict=False))
    condition = f"{'not(n or ' * (most - 3)}((({LETTERS[-1]}{')' * most}"
    choice = f"{{label: Bottom, if: '{condition} or true', set: {{n: yes}}}}"
    bottom = f"{{choices: {{go: {choice}}}, end: crew_lost}}"
    block = "{choices: {}, otherwise: " * levels + bottom + "}" * levels
    return whole(f"vars: {{n: no}}\nconditions:\n{chain}scenes:\n  a: {block}")


def settings():
    return sys.getrecursionlimit(), gc.isenabled(), gc.get_threshold()


@pytest.fixture(autouse=True)
def _default_limit():
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(DEFAULT_LIMIT)
    yield
    sys.setrecursionlimit(before)


def test_an_ordinary_adventure_touches_no_setting(monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("sys.setrecursionlimit", "gc.disable", "gc.enable", "gc.set_threshold", "gc.freeze"):
            patch.delattr(name)
        assert lantern.load(DATA / "night_shift.yaml").id == "night_shift"


@pytest.mark.slow
def test_the_deepest_adventure_loads_validates_plays_and_maps(tmp_path, capsys):
    path, before = tmp_path / "story.yaml", settings()
    path.write_text(deepest(), "utf-8")
    assert lantern.validate(path)["proof"] == "proved"
    game = lantern.play(from_json(load_text(deepest()).to_json()))
    assert "The Crew Is Lost" in game.send({"choose": "go"})["text"].title()
    assert "Bottom" in game.send({"undo": True})["text"]
    assert settings() == before
    assert (main(["map", "--no-prove", str(path)]), "crew_lost" in capsys.readouterr().out) == (0, True)


def test_the_last_to_leave_puts_the_limit_back_whichever_came_first():
    first, second = deep_stack(), deep_stack()
    first.__enter__(), second.__enter__()
    first.__exit__(None, None, None)
    assert sys.getrecursionlimit() > DEFAULT_LIMIT
    second.__exit__(None, None, None)
    assert sys.getrecursionlimit() == DEFAULT_LIMIT
