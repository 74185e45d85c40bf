import pytest

from tests.stories import MARSH


@pytest.fixture
def marsh(story):
    """A small adventure in `story`, with one walkthrough."""
    story(MARSH, happy="steps: [swear]")
