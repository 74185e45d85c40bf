"""Tells which of several lookalikes a snapshot in format 1 was waiting at, after an edit.

Its fingerprints were hashes of the release's Python objects, so they show only which lookalikes were identical.
The history is the evidence instead: the text that the block opened with, or else a replay of the same answers.
"""

import glob
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import takewhile

from msgspec.structs import replace

from lantern.machine.adventure import Adventure
from lantern.machine.events import Event, Narration, RuleEvent, TableRolled
from lantern.machine.game import Game
from lantern.rules.kit.fates import Aftermath
from lantern.session.edits.fingerprints import fingerprint
from lantern.session.edits.landmarks import candidates, owner_block
from lantern.session.edits.renaming import Renaming
from lantern.session.edits.replaying import position, replay, unopened
from lantern.session.edits.restoring import restore
from lantern.session.history import History, HistoryEntry
from lantern.session.migrations.format_1_landmarks import migrate_landmark
from lantern.session.records import Landmark, Snapshot
from lantern.session.setup import Setup, absentees
from lantern.story.blocks import Block
from lantern.story.edges import subtree
from lantern.story.source import rule_word
from lantern.story.text import Span, Template, plain


def restore_format_1(
    adventure: Adventure, setup: Setup, history: History, turn_id: str, snapshot: Snapshot
) -> Game | None:
    """Like `restore`, and None too if the evidence does not say which lookalike it is."""
    renaming, landmarks, replayed = Renaming(adventure, snapshot.renamed), list(snapshot.landmarks), None
    for depth, landmark in enumerate(snapshot.landmarks):
        if landmark is None:
            continue
        place = snapshot.state["stack"][depth]["place"]
        alike = blocks = candidates(adventure, renaming, place, migrate_landmark(landmark))
        if snapshot.rules == "wanderstar":
            landmarks[depth] = landmark = _counting_all_tests(landmark, owner_block(adventure, renaming.place(place)))
            if landmark.kind in ("SkillTest", "CrewTest"):
                blocks = [block for block in alike if _kind_of_test(block) == landmark.kind]
        if landmark.choices:
            continue
        as_many = len(blocks) == len(landmark.lookalikes)
        if as_many and len({*landmark.lookalikes}) == len({*map(fingerprint, blocks)}) == 1:
            block: Block | None = blocks[landmark.index]
        else:
            block = _by_text(blocks, landmark, _told_on_entering(place, history.entries(turn_id, snapshot)))
        # With more or fewer of them, the same answers may as well lead to a new block, or to the next.
        if block is None and as_many:
            replayed = replayed or _replayed(adventure, setup, place, history.entries(turn_id, snapshot))
            places = [frame.place for frame in replayed.stack] if replayed else []
            block = next((each for each in blocks if each.place in places), None)
        if block is None:
            return None
        landmarks[depth] = replace(landmark, lookalikes=tuple(map(fingerprint, alike)), index=alike.index(block))
    game = restore(adventure, replace(snapshot, landmarks=tuple(landmarks)), absentees(setup))
    if game and replayed and (position(game), game.stack) != (position(replayed), replayed.stack):
        return None
    return game


def _kind_of_test(block: Block) -> str | None:
    """The release took Wanderstar's test of the whole crew for another kind of step."""
    if test := block.written["test"]:
        return "CrewTest" if "must_pass" in test or rule_word(test["who"].text()) == "all" else "SkillTest"
    return None


def _counting_all_tests(landmark: Landmark, owner: Block | None) -> Landmark:
    """It has no count of a kind of test that the player had yet to meet, and the two are to be added together."""
    unmet = Counter(filter(None, map(_kind_of_test, subtree(owner) if owner else ())))
    return replace(landmark, side_effects={kind: (0, count) for kind, count in unmet.items()} | landmark.side_effects)


def _waits_at(place: str, entry: HistoryEntry) -> bool:
    return entry.snapshot is not None and any(frame["place"] == place for frame in entry.snapshot.state["stack"])


def _told_on_entering(place: str, entries: Iterator[HistoryEntry]) -> list[str]:
    *_, first = takewhile(lambda entry: _waits_at(place, entry), entries)
    return [plain(event.prose) for event in (first.turn.events if first.turn else ()) if isinstance(event, Narration)]


def _by_text(blocks: list[Block], landmark: Landmark, told: list[str]) -> Block | None:
    """The block whose text was told, or the same one of a set of identical blocks."""

    def was_told(block: Block) -> bool:
        passages = [passage for passage in block.text if passage.condition is None]
        return bool(passages) and all(
            any(all(_could_read_as(paragraph, told) for paragraph in variant) for variant in passage.variants)
            for passage in passages
        )

    found, own = [block for block in blocks if was_told(block)], landmark.lookalikes[landmark.index]
    if len(found) != landmark.lookalikes.count(own):
        return None
    return found[landmark.lookalikes[: landmark.index].count(own)]


def _could_read_as(paragraph: Template, told: list[str]) -> bool:
    """A glob, because a regular expression would backtrack over each insertion."""
    pattern = "".join(glob.escape(piece.text) if isinstance(piece, Span) else "*" for piece in paragraph.pieces)
    return any(fnmatchcase(text, pattern) for text in told)


def _replayed(adventure: Adventure, setup: Setup, place: str, entries: Iterator[HistoryEntry]) -> Game | None:
    """The game after the same answers, from the last story menu that is not in doubt. None if the rules differ."""
    since: list[HistoryEntry] = []
    game, before = unopened(adventure, setup), None
    for entry in entries:
        if entry.snapshot and not _waits_at(place, entry):
            start = restore(adventure, entry.snapshot, absentees(setup))
            if start and start.at_story_menu and not start.events:
                game, before = start, entry
                break
        since.append(entry)
    for entry in reversed(since):
        if not (game and entry.turn and replay(game, entry.turn, before)):
            return None
        now, then = _rulings(game.events), _rulings(entry.turn.events)
        if len(now) != len(then) or not all(map(_says_as_much, now, then)):
            return None
        game.events.clear()
        before = entry
    return game


def _rulings(events: Iterable[Event]) -> list[Sequence[object]]:
    """The release did not sum up a fight."""
    rulings = (it for it in events if isinstance(it, RuleEvent | TableRolled) and not isinstance(it, Aftermath))
    return [_words_of(it.message().text) if isinstance(it, RuleEvent) else (it.name, it.faces) for it in rulings]


def _words_of(line: str) -> list[str]:
    """The verdict that ends a roll's line follows from its dice, and may since have been reworded."""
    return (line.rpartition("  ")[0] if "  [" in line or "  (" in line else line).split()


def _says_as_much(now: Sequence[object], then: Sequence[object]) -> bool:
    """The history has the release's words, to which a later Lantern may add, as by naming a modifier."""
    rest = iter(now)
    return all(word in rest for word in then)
