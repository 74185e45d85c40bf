import msgspec
import pytest

from lantern.session.edits.landmarks import landmark_of
from lantern.session.edits.restoring import restore
from lantern.session.migrations import migrated
from lantern.session.records import Snapshot
from tests.kit import adventure
from tests.session.frozen import RELEASE, STORIES, frozen_saves


@pytest.mark.parametrize("story", STORIES)
def test_a_landmark_migrates_to_the_one_that_would_be_made_today(story):
    played, compared = adventure(RELEASE / f"stories/{story}.yaml"), 0
    for save in frozen_saves(f"{played.id}/"):
        snapshot = migrated(msgspec.convert(save["snapshot"], Snapshot))
        for frame, old in zip(restore(played, snapshot).stack, snapshot.landmarks, strict=True):
            if new := landmark_of(played, frame):
                behind = {name: counts[0] for name, counts in new.side_effects.items()}
                for names, (count, _) in old.side_effects.items():
                    assert sum(behind.pop(name, 0) for name in names.split("|")) == count
                assert (old.kind, behind) == (new.kind, {})
                compared += 1
    assert compared
