import json
import re
from pathlib import Path

import pytest

from lantern.bundled import bundled
from tests.kit import Play, load_text

MANUAL = (Path(__file__).parents[3] / "docs" / "rules" / "star_heist.md").read_text(encoding="utf-8")
SHEET, TEST, FIGHT = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_example_bandit_takes_the_example_test():
    assert not load_text(SHEET + TEST).diagnostics
    game = Play(SHEET + TEST).roll(3, 3, 1, 1)
    assert game.options["success"].detail == "Inky is Limping"
    assert game.choose("success").holds("ida.consequence.limping")


def test_the_example_fight_can_be_won_with_a_bluff():
    assert not load_text(FIGHT).diagnostics
    assert Play(FIGHT, ["deacon"]).choose("keep_order", "bluff").roll(5, 5, 1, 1).prompt.ending == "rich"


@pytest.mark.parametrize("kind", ["sections", "effects", "steps"])
def test_every_key_is_in_the_manual(kind):
    keys = json.loads((bundled("schemas") / "parts/star_heist.json").read_bytes())["$defs"][kind]["properties"]
    assert [key for key in keys if not re.search(rf"`{key}\b", MANUAL)] == []
