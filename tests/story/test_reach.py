import pytest

from lantern.story.reach import forking_scenes
from tests.kit import adventure


@pytest.mark.parametrize(
    ("way", "forks"),
    [
        ("call: fall", True),
        ("offer: [jump]", True),
        ("tick: {flood: 1}", True),
        ("tick: {flood: -1}", False),
        ("text: Nothing.", False),
    ],
)
def test_a_scene_forks_if_whatever_it_runs_can_lead_to_a_second_ending(way, forks):
    story = adventure(f"""
        crew: {{kit: {{name: Kit}}}}
        clocks: {{flood: {{size: 1, when_full: {{end: bad}}}}}}
        routines: {{fall: {{end: bad}}}}
        shared_choices: {{jump: {{label: Jump, end: bad}}}}
        scenes:
          porch: {{goto: hall}}
          hall: {{{way}, goto: door}}
          door: {{end: good}}
        endings: {{good: , bad: }}
        """)
    assert set(forking_scenes(story)) == ({"porch", "hall"} if forks else set())
