import re

import pytest

from lantern.cli import main
from lantern.loader.locating import bundled_adventures
from tests.kit import sweep


@pytest.mark.parametrize("name", sweep(bundled_adventures()))
def test_the_walkthroughs_pass_and_cover_every_scene_and_ending(name, capsys):
    assert main(["test", name]) == 0
    assert re.search(r"Covered: (\d+) of \1 scenes, (\d+) of \2 endings", capsys.readouterr().out)
