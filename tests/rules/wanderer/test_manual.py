import re
from pathlib import Path

import pytest

from lantern.rules.wanderer.life.context import MOMENTS
from tests.kit import Play, adventure, codes

MANUAL = (Path(__file__).parents[3] / "docs/rules/wanderer.md").read_text()
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
A_STORY = "scenes: {only: {end: over}}\nendings: {over: {title: Over, text: Over.}}\n"


def complete(example):
    return f"rules: wanderer\n{example}{A_STORY}"


@pytest.mark.parametrize("example", [example for example in EXAMPLES if "scenes:" not in example])
def test_each_example_that_is_not_a_whole_story_is_clean(example):
    assert codes(complete(example)) == []


def test_the_example_character_is_as_old_as_it_says():
    [example] = [example for example in EXAMPLES if "her age, 32" in example]
    assert Play(complete(example)).holds("ysolde.age == 32")


def test_it_names_every_skill_boon_career_and_moment():
    tables = adventure(complete("")).rules.tables
    assert [
        word for word in (*tables.skills, *tables.boons, *tables.careers, *MOMENTS) if f"`{word}`" not in MANUAL
    ] == []
