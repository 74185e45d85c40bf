import re
from pathlib import Path

import pytest

from lantern.loader.schemas import rule_keys
from tests.kit import Play, load_text

MANUAL = (Path(__file__).parents[3] / "docs" / "rules" / "star_heist.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_examples_together_are_a_faultless_adventure_that_can_be_won():
    header, *sections = EXAMPLES
    scenes = [section.removeprefix("scenes:\n") for section in sections if section.startswith("scenes:")]
    text = header + "".join(it for it in sections if not it.startswith("scenes:")) + "scenes:\n" + "".join(scenes)
    assert not load_text(text).diagnostics
    game = Play(text, ["ida"]).roll(3, 3, 1, 1).choose("success")
    assert game.holds("ida.consequence.limping")
    game.choose("keep_order", "bluff").roll(5, 5, 1)
    assert game.prompt.ending == "rich"


@pytest.mark.parametrize("kind", ["sections", "effects", "steps"])
def test_every_key_is_in_the_manual(kind):
    assert [key for key in rule_keys("star_heist", kind) if not re.search(rf"`{key}\b", MANUAL)] == []
