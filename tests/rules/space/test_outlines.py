"""What the prover is told."""

import pytest

from tests.kit import adventure
from tests.rules.space.stories import roll_for, story


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "sure", "chosen"),
    [
        ("stat: stem", True, True),
        ("stat: stem, difficulty: hard", False, False),
        ("stat: stem, difficulty: hard, who: ada", False, True),
        ("stat: stem, difficulty: hard, who: [ada, tam]", False, False),
        ("stat: stem, hindrance: anyone.hurt, opposed: {name: Rex, stat: stem, dice: 3}", True, True),
    ],
)
def test_the_player_picks_the_actor_unless_it_may_be_impossible_for_one_of_several(keys, sure, chosen):
    outline = adventure(story(roll_for(keys))).procedure_at("scenes.here:go").outline()
    assert ("success" in outline.certain, outline.sets_actor, outline.moves_actor) == (sure, chosen, not chosen)
