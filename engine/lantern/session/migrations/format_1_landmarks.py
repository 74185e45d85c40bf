"""Format 1 named steps and effects after the release's classes, where later formats have the author's keys.

Its fingerprints stay as they are, and match no block: `edits.format_1_lookalikes` does without them.
"""

from msgspec.structs import replace

from lantern.session.records import Landmark, Snapshot

_KEYS = {
    "Menu": "choices",
    "Call": "call",
    "Pick": "pick",
    "RandomTable": "table",
    "Add": "add",
    "Tick": "tick",
    "Pay": "credits",
    **dict.fromkeys(("Test", "SkillTest", "CrewTest"), "test"),
    "Fight": "fight",
    "Hazard": "hazard",
    "Capture": "capture",
    "Life": "life",
    **dict.fromkeys(("Arrival", "FoesArrive"), "foes_arrive"),
    **dict.fromkeys(("Hits", "FoesHit"), "foes_hit"),
    **dict.fromkeys(("Departure", "FoesLeave"), "foes_flee|foes_yield"),
    "Exposure": "foes_exposed",
    "Opening": "foes_weak_points",
    "Recovery": "rest|recover",
    "Recover": "recover",
    "Repair": "repair",
    "Lie": "lie",
    "Foresee": "foresee",
    "Wound": "wounds",
    "ChangeHealth": "health",
    "BreakGear": "break_gear",
    "Arm": "arm",
    **dict.fromkeys(("Gain", "GainEffect"), "gain"),
    "Suffer": "suffer",
    "Sway": "sway",
}


def migrate_landmarks(snapshot: Snapshot) -> Snapshot:
    return replace(snapshot, landmarks=tuple(each and migrate_landmark(each) for each in snapshot.landmarks))


def migrate_landmark(landmark: Landmark) -> Landmark:
    side_effects: dict[str, tuple[int, int]] = {}
    for old, (behind, elsewhere) in landmark.side_effects.items():
        name, space, amount = old.partition(" ")
        earlier = side_effects.get(key := _KEYS[name] + space + amount, (0, 0))
        side_effects[key] = earlier[0] + behind, earlier[1] + elsewhere
    return replace(landmark, kind=_KEYS[landmark.kind], side_effects=side_effects)
