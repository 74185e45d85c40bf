import pytest

from lantern.session.saves.root import Saves
from tests.kit import whole


@pytest.fixture
def saves(tmp_path):
    """The folder that the command uses too, which is in `tmp_path`."""
    return Saves.at()


@pytest.fixture
def write(tmp_path):
    """Writes an adventure, or an edit of it, and gives its path."""

    def written(text, name="story.yaml"):
        (tmp_path / name).write_text(whole(text), encoding="utf-8")
        return tmp_path / name

    return written
