"""What one adventure declares under these rules, and the reading of the steps and effects that refer to it."""

from collections.abc import Collection, Iterator

from lantern.machine.reader import Reader
from lantern.rules.kit.circumstances import read_circumstance
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.foe_effects import read_foe_effect
from lantern.rules.kit.foe_list import FoeList
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.kit.reading import words_in
from lantern.rules.space.catalogue import MEDICINE, QUIRKS, SUBJECTS
from lantern.rules.space.checks import StatCheck
from lantern.rules.space.effects import Foresee, Lie, Recover, Wound
from lantern.rules.space.fights import Fight
from lantern.rules.space.foes import read_foe
from lantern.rules.space.odds import DIFFICULTIES
from lantern.rules.space.pools import Approach, Pool
from lantern.rules.space.sheet_format import read_stat
from lantern.rules.space.sheets import STATS, USUAL, Sheet
from lantern.rules.space.wounds import wound_enemy
from lantern.story.effects import RuleEffect
from lantern.story.source import Node
from lantern.story.text import Template

_DIFFICULTY_WORDS = DIFFICULTIES | {str(needed): needed for needed in DIFFICULTIES.values()}


class Declarations:
    def __init__(self, reader: Reader, sheets: Collection[Sheet]) -> None:
        self.foes = FoeList(reader, read_foe)
        self.subjects = {*SUBJECTS, *(subject for sheet in sheets for subject in sheet.specializations)}
        self.quirks = QUIRKS | {quirk.id: quirk for sheet in sheets for quirk in sheet.quirks}
        quirks = [*QUIRKS.values(), *(quirk for sheet in sheets for quirk in sheet.quirks)]
        self._situations = self.subjects.union(*(quirk.situations for quirk in quirks))
        self.rolled_for = {MEDICINE}
        """The subjects worth studying. It fills as the steps are read."""

    def test(self, node: Node, reader: Reader) -> StatCheck:
        opposed = node["opposed"]
        if opposed and node["difficulty"]:
            message = "a contest has no difficulty: whoever has more successes wins"
            reader.report("conflicting-keys", node["difficulty"].heading, message, "keep `opposed` or `difficulty`")
        name = opposed["name"].text() or None
        opponent = Pool(name, read_stat(opposed["stat"], reader) or "", opposed["dice"].number(USUAL))
        approach = self._approach(node, reader)
        return StatCheck(
            outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
            approach=approach,
            subjects=tuple(it for it in approach.situations if it in self.subjects),
            who=reader.who(node["who"]),
            difficulty=_DIFFICULTY_WORDS[reader.word(node["difficulty"], _DIFFICULTY_WORDS, "difficulty") or "easy"],
            opponent=opponent if opposed else None,
            edge=read_circumstance(node, "edge", reader),
            hindrance=read_circumstance(node, "hindrance", reader),
        )

    def fight(self, node: Node, reader: Reader) -> Fight:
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
        self.rolled_for |= self.subjects.intersection(situations)
        return Approach(dict(_fitting(node["stat"], reader)) or dict.fromkeys(STATS), situations)

    def effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        match key:
            case "lie" | "foresee":
                condition = reader.condition(node)
                return (Lie if key == "lie" else Foresee)(condition) if condition else None
            case "recover":
                return Recover() if node.flag() else None
            case "wounds":
                return Wound(node.number())
        return read_foe_effect(self.foes, wound_enemy, key, node, reader)


def _fitting(node: Node, reader: Reader) -> Iterator[tuple[str, Template | None]]:
    for key, manner in node.pairs() if node.is_mapping else ((entry, None) for entry in node.each()):
        if stat := read_stat(key, reader):
            yield stat, reader.label(manner) if manner and manner.text() else None
