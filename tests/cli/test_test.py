"""Which walkthroughs `lantern test` runs, and its advice on them."""

from pathlib import Path

import pytest

from tests.stories import MARSH

pytestmark = pytest.mark.usefixtures("marsh")


def test_a_walkthrough_can_be_named_alone(lantern):
    assert lantern("test", "story/walkthroughs/happy.yaml") == lantern("test", "story", "happy")


def test_a_misnamed_walkthrough_is_not_passed_over_in_silence(lantern):
    for name in ("sad.yaml.txt", "happy.md"):
        Path("story/walkthroughs", name).write_text("steps: [swear]")
    (note,) = lantern("test", "story").err.splitlines()
    assert "sad.yaml.txt is not run" in note


def test_a_recording_gets_a_name_that_test_will_run(lantern):
    lantern("play", "story", "--plain", "--at", "hut", "--record", "story/walkthroughs/mine", typed="1\n")
    assert "ok      mine.yaml" in lantern("test", "story").out


@pytest.mark.parametrize(
    ("text", "advice"),
    [("steps: [hut]", "write `scene: hut`"), ("steps: [swear]\nending: Married", 'did you mean "wedding"?')],
)
def test_a_walkthrough_that_names_the_wrong_kind_of_thing(lantern, story, text, advice):
    assert advice in lantern("test", story(MARSH, happy=text)).out
