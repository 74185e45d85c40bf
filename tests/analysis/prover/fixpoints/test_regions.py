"""The reachable region holds no more than it must."""

import pytest

from lantern.machine.prompts import Choose
from tests.analysis.prover.naive import opening
from tests.analysis.prover.proving import LOCKED, PAIR, check, exact_regions, story

pytestmark = pytest.mark.usefixtures("under_small_rules")


def test_an_open_crew_has_someone_in_it_and_its_actor_is_here():
    check(
        f"""
        {PAIR}
        open_crew: true
        scenes:
          hall:
            choices:
              nobody: {{label: Nobody, if: crew.size == 0}}  # <- never-available
              away: {{label: Away, if: actor == 'kit' and not crew.kit}}  # <- never-available
              dead: {{label: Dead, if: kit.lost and crew.kit}}  # <- never-available
              mourn: {{label: Mourn, if: kit.lost}}
              odd: {{label: Odd, if: actor.hurt and not anyone.hurt}}  # <- never-available
              odder: {{label: Odder, if: everyone.hurt and not actor.hurt}}  # <- never-available
              crowd: {{label: Crowd, if: crew.size == 9 and actor.hurt and not everyone.hurt and not crew.kit}}
              leave: {{label: Leave, end: done}}
        """,
        "proved",
    )


def test_a_state_that_no_game_comes_to_is_not_foreseen():
    adventure = story(LOCKED)
    regions, game = exact_regions(adventure), opening(adventure, adventure.party())
    game.answer(Choose("enter"))
    assert regions.model.may_be_in(game, regions.reachable)
    game.values["lit"] = True
    assert not regions.model.may_be_in(game, regions.reachable)
