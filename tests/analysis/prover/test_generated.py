"""The comparison with a naive search says nothing about a key that the generator never writes."""

from typing import get_args

import yaml

from lantern.story.expressions import CrewNames, DeckLabels, Expression, InCurrency, PersonWord, PronounWord
from tests.analysis.prover.generated import CREW_CONDITIONS, SKILL_CONDITIONS, STORY_CONDITIONS, Writer, listed
from tests.kit import adventure
from tests.schema_keys import declared_keys, part, used_keys

TEXT_ONLY = {CrewNames, DeckLabels, PersonWord, PronounWord, InCurrency}
CANNOT_BEAR_ON_PLAY = {
    *("header.author", "header.summary", "header.currency"),
    *("header.language", "header.ifid", "header.stylesheet", "header.cover", "header.cover.image", "header.cover.alt"),
    *("scene.title", "clock.description", "item.description", "way_out.label", "steps.roll.opponent"),
    *("paragraph.text", "paragraph.sequence", "paragraph.random"),
    *("paragraph.verse", "paragraph.verbatim", "paragraph.image", "paragraph.alt"),
    *("variable.show", "variable.name", "variable.description", "variable.out_of", "variable.opposite"),
    *("variable.better", "choice.hide_odds"),
    *("achievement.description", "achievement.hidden", "clock.hidden"),
    *("steps.roll.task", "failure.label", "failure.hidden", "sections.journal"),
    *(f"journal_entry.{key}" for key in ("kind", "name", "if", "text", "kept", "broken")),
    *(f"foe_says.{key}" for key in ("attack", "hurt", "down", "fled", "captured")),
    "header.include",  # It says only which file a key is in.
    "header.passes_on",  # It is read after the ending.
    "sections.renamed",  # It is read when a save is opened.
    "promise.walkthrough",  # It takes the promise out of the prover's hands.
}


def test_the_generator_uses_every_key_that_can_bear_on_play():
    """Within the seeds that the suite compares."""
    declared = declared_keys(part("story") | part("fights"), CANNOT_BEAR_ON_PLAY)
    used = {key for seed in range(40) for key in used_keys(Writer(seed, open_crew=True).story(), "wanderstar")}
    assert {"effects.tick", "steps.table.rows", "fight_event.round"} <= declared
    assert declared - used == set()


def test_the_generator_uses_every_kind_of_expression_that_a_condition_can_hold():
    story, atoms = Writer(0).story(), listed(f"{STORY_CONDITIONS}{SKILL_CONDITIONS}{CREW_CONDITIONS}")
    story["routines"]["every"] = {"branch": [{"if": atom} for atom in atoms]}
    arms = adventure(yaml.safe_dump(story)).routines["every"].step.arms
    parts = [condition.expression for condition, _ in arms]
    for each in parts:
        parts += each.parts()
    assert set(get_args(Expression)) - set(map(type, parts)) == TEXT_ONLY
