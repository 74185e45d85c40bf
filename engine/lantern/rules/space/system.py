"""S.P.A.C.E. as the machine sees it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from lantern.machine.gambles import FAILURE, SUCCESS, read_framing
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.world import World
from lantern.rules.kit.checks import read_circumstance
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.foes import FoeList, read_foe_effect
from lantern.rules.kit.newcomers import newcomer_facts, sample_newcomers
from lantern.rules.kit.reading import kept_text, names_on, read_roster, words_in
from lantern.rules.space import effects
from lantern.rules.space.catalogue import MEDICINE, NAMES, PREGENS, QUIRKS, SUBJECTS
from lantern.rules.space.checks import StatCheck
from lantern.rules.space.creation import Creation
from lantern.rules.space.crew import FORESIGHT, Crew, Member
from lantern.rules.space.facts import crew_facts, member_facts
from lantern.rules.space.fights import Fight
from lantern.rules.space.lessons import LESSONS
from lantern.rules.space.pools import Approach, Pool
from lantern.rules.space.rolls import DIFFICULTIES
from lantern.rules.space.sheet_format import read_foe, read_sheet, read_stat, write_sheet
from lantern.rules.space.sheets import STATS, USUAL, Sheet
from lantern.rules.space.study import StudyUp
from lantern.rules.space.views import member_status, sheet_view
from lantern.rules.space.wounds import Healing, wound_enemy
from lantern.story.effects import RuleEffect
from lantern.story.source import Node
from lantern.story.text import Template

_DIFFICULTY_WORDS = DIFFICULTIES | {str(needed): needed for needed in DIFFICULTIES.values()}


class Space(Rules[Crew, Sheet]):
    name = "space"
    title = "S.P.A.C.E."
    crew_type = Crew
    member_type = Member
    sheet_type = Sheet
    lessons = LESSONS
    status = staticmethod(member_status)
    view = staticmethod(sheet_view)
    export = staticmethod(write_sheet)
    scene_changes = frozenset({FORESIGHT})

    def __init__(self, reader: Reader) -> None:
        reader.keep_own([*names_on(PREGENS.values()), *NAMES])
        self.roster = read_roster(reader, PREGENS, lambda who, node: read_sheet(who, node, reader))
        self.foes = FoeList(reader, read_foe)
        sheets = self.roster.values()
        self._subjects = {*SUBJECTS, *(subject for sheet in sheets for subject in sheet.specializations)}
        all_quirks = [*QUIRKS.values(), *(quirk for sheet in sheets for quirk in sheet.quirks)]
        quirks = {quirk.id: quirk for quirk in all_quirks}
        self._situations = sorted(self._subjects.union(*(quirk.situations for quirk in all_quirks)))
        self._rolled_for = {MEDICINE}
        """The subjects worth studying. It fills as the steps are read."""
        self.facts = crew_facts(self.foes.by_id) | newcomer_facts(Creation.id_stem, self.roster)
        self.member_facts = member_facts(sheets, sorted(self._subjects), quirks)
        self.asides = {"heal": Healing({}), "study_up": StudyUp({}, self._rolled_for)}
        self.creation = Creation({}, self._subjects, quirks)

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        return self._test(node, reader) if key == "test" else self._fight(node, reader)

    def _test(self, node: Node, reader: Reader) -> StatCheck:
        opposed = node["opposed"]
        if opposed and node["difficulty"]:
            message = "a contest has no difficulty: whoever has more successes wins"
            reader.report("conflicting-keys", node["difficulty"].heading, message, "keep `opposed` or `difficulty`")
        name = kept_text(reader, opposed, "name") or None
        opponent = Pool(name, read_stat(opposed["stat"], reader) or "", opposed["dice"].number(USUAL))
        approach = self._approach(node, reader)
        return StatCheck(
            outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
            framing=read_framing(node, reader),
            approach=approach,
            subjects=tuple(it for it in approach.situations if it in self._subjects),
            who=reader.who(node["who"]),
            difficulty=_DIFFICULTY_WORDS[reader.word(node["difficulty"], _DIFFICULTY_WORDS, "difficulty") or "easy"],
            opponent=opponent if opposed else None,
            edge=read_circumstance(node, "edge", reader),
            hindrance=read_circumstance(node, "hindrance", reader),
        )

    def _fight(self, node: Node, reader: Reader) -> Fight:
        return Fight(
            **read_fight_keys(node, reader),
            foes=self.foes.joining(node["foes"], reader),
            approach=self._approach(node, reader),
            who=reader.who(node["who"]),
            ambush=node["ambush"].flag(),
        )

    def _approach(self, node: Node, reader: Reader) -> Approach:
        for entry in node["situation"].each():
            reader.word(entry, self._situations, "specialization or quirk for", "unused-situation")
        if node["stat"].is_mapping and not node["stat"].entries():
            reader.report("missing-key", node["stat"].heading, "no stat is named", "name one, such as `stat: culture`")
        situations = words_in(node["situation"])
        self._rolled_for |= self._subjects.intersection(situations)
        return Approach(dict(_fitting(node["stat"], reader)) or dict.fromkeys(STATS), situations)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        match key:
            case "lie" | "foresee":
                condition = reader.condition(node)
                return (effects.Lie if key == "lie" else effects.Foresee)(condition) if condition else None
            case "recover":
                return effects.Recover() if node.flag() else None
            case "wounds":
                return effects.Wound(node.number())
        return read_foe_effect(self.foes, wound_enemy, key, node, reader)

    def review(self, reader: Reader) -> None:
        self.foes.review(reader)

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        member = crew.member(who)
        return {"wounds": member.wounds, "studied": member.studied, "subject": member.subject or None}

    def newcomers(self, sheet: Sheet) -> Iterable[Mapping[str, Sheet]]:
        return sample_newcomers(Creation.id_stem, self.roster, sheet)

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        """Play never changes a sheet, but a character from elsewhere may be weak in any stat."""
        stats = sheet.stats
        return tuple(replace(sheet, stats=stats[turn:] + stats[:turn]) for turn in range(1, len(stats)))

    def leave_scene(self, world: World[Crew]) -> None:
        for member in world.crew.members + world.crew.away:
            if member.foresaw or member.tended:
                world.crew = world.crew.amended(member.id, foresaw=False, tended=False)


def _fitting(node: Node, reader: Reader) -> Iterator[tuple[str, Template | None]]:
    for key, manner in node.pairs() if node.is_mapping else ((entry, None) for entry in node.each()):
        if stat := read_stat(key, reader):
            yield stat, reader.label(manner) if manner and manner.text() else None
