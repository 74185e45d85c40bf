"""Rolls, awards and foes as format 1 saved them, in English."""

import msgspec
import pytest

from lantern.rules.wanderstar.advancement import Award
from lantern.rules.wanderstar.attempts import Attempt
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.sheets import Tag
from lantern.session.migrations.format_1_wanderstar import migrate_words
from lantern.session.records import Snapshot

SHY, SHARP = Tag("Shy", ("charm",)), Tag("Cover", ("recon",))
KIT = {"id": "kit", "sheet": msgspec.to_builtins({"name": "Kit", "banes": [SHY], "boons": [SHARP]})}


def migrated(progress, **crew):
    state = {"crew": {"members": [KIT], **crew}, "stack": [{"kind": "procedure", "place": "a", "progress": progress}]}
    old = Snapshot(digest="", rules="wanderstar", state=state, counts={}, taught=(), landmarks=(), renamed={})
    state = migrate_words(old).state
    return state["stack"][0]["progress"], msgspec.convert(state["crew"], Crew)


def test_the_reasons_for_a_roll_become_ids_and_tags():
    hindrances = ["Shy", "Social Standing", "Cover", "Auto fire", "the noise"]
    old = {"attempt": {"who": "kit", "skill": "charm", "bonus": 0, "hindrances": hindrances, "edge": "Cover"}}
    expected = Attempt(
        "kit", "charm", 0, (SHY, "social_standing", "cover", "auto_fire", Tag("the noise", ())), (), SHARP
    )
    for progress in (migrated(old)[0], migrated({"tasks": [old]})[0]["tasks"][0]):
        assert msgspec.convert(progress["attempt"], Attempt) == expected


@pytest.mark.parametrize(
    ("cause", "expected"),
    [
        ("Ranged Weapons mark [2] [3]", Award("kit", "ranged_weapons", (2, 3))),
        ("Bane Shy", Award("kit", bane=SHY)),
        ("the adventure", Award("kit")),
    ],
)
def test_an_award_keeps_its_cause(cause, expected):
    progress, _ = migrated({"tasks": [{"task": "Award", "who": "kit", "cause": cause}]})
    assert msgspec.convert(progress["tasks"][0], Award) == expected


def test_a_battle_keeps_its_foes_names_and_what_it_remembered():
    names = {"guard": "Guard 1", "guard.2": "Guard 2", "unit": "Unit 1"}
    rest = {"hits": 1, "crew_hits": 2, "cover": "none", "grudge": "kit"}
    foes = [{"id": id_, "kind": id_.split(".")[0], "name": name, **rest} for id_, name in names.items()]
    _, crew = migrated({}, battles=[{"foes": foes, "cooling": [["kit:gun", 3]]}], last_battle={"foes": foes}, met=foes)
    (battle,) = crew.battles
    assert battle.foes == crew.last_battle.foes == crew.met
    assert [(foe.name, foe.number) for foe in battle.foes] == [("Guard 1", 1), ("Guard 2", 2), ("Unit 1", 0)]
    assert (battle.cooldowns, battle.foes[0].last_attacker) == ((("kit:gun", 3),), "kit")
