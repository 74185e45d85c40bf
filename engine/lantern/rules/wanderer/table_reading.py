"""Reads the tables. The house's go through the same code as an author's, which take their place key by key."""

from collections.abc import Collection, Mapping

from lantern.dice import SIDES
from lantern.machine.reader import Reader
from lantern.rules.kit.reading import by_word, keep_spoken, kept_text
from lantern.rules.kit.wording import AGREEING_HINT
from lantern.rules.wanderer.boons import RULEBOOK_BOONS, boon_text
from lantern.rules.wanderer.names import CALAMITIES, keep_name_of, shown
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS, HIGHEST, NONE, TOP_RANK, Scores
from lantern.rules.wanderer.tables import CREDITS, Ageing, Boon, Career, DieTable, Gain, Gear, Row, Tables, TargetNumber
from lantern.story.source import Node, number_in, rule_word


def read_scores(reader: Reader, node: Node, known: Collection[str], what: str, code: str = "unknown-name") -> Scores:
    """A mapping from words of the rules to numbers."""
    pairs = by_word(reader, node.entries())
    return tuple((word, amount.number()) for key, amount in pairs if (word := reader.word(key, known, what, code)))


def read_gain(reader: Reader, node: Node, known: Collection[str]) -> Gain:
    """One word stands for one more of it."""
    what = "skill, characteristic or gear"
    if not node.is_mapping:
        word = reader.word(node, known, what)
        return ((word, 1),) if word else ()
    for key, amount in node.pairs():
        if rule_word(key.text()) != CREDITS and abs(amount.number()) > HIGHEST:
            reader.report("limit", amount.at, f"only `credits` can change by more than {HIGHEST} at once")
    return read_scores(reader, node, known, what)


class TableReader:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.house = reader.section("house")
        """The sections of `house_tables.yaml`."""
        self.taken = dict.fromkeys((*CHARACTERISTICS, CREDITS), "a word of the rules")
        self.skills = self._declared("skills", "a skill")
        self.gear = self._declared("gear", "a piece of gear")

    def read(self) -> Tables:
        shared = self._replaced(self.house["tables"], self.reader.section("tables"), "table")
        careers = self._known(self.reader.section("careers"), CAREERS, "career")
        for skill, node in self.skills.items():
            keep_name_of(self.reader, skill, node)
        for name, node in shared["calamities"].entries().items():
            keep_spoken(self.reader, [rule_word(shown.keep(self.reader, name, node))], node, CALAMITIES)
        return Tables(
            skills=tuple(self.skills),
            gear={
                word: Gear(
                    shown.keep(self.reader, node["name"].text(word), node, "name"), self._skill(node["skill"]) or ""
                )
                for word, node in self.gear.items()
            },
            boons=self._boons(),
            careers={word: self._career(self.house["careers"][word], careers.get(word)) for word in CAREERS},
            pastimes=self._training(shared["pastimes"]),
            magical_education=self._training(shared["magical_education"]),
            calamities=self._rows(shared["calamities"], SIDES, "calamities, one for each face of the die"),
            ageing=self._ageing(shared["ageing"]),
        )

    def _declared(self, section: str, what: str) -> dict[str, Node]:
        """Skills and gear share a namespace, because a row of a table can name either."""
        declared = {}
        for key, node in (*self.house[section].entries().items(), *self.reader.section(section).items()):
            word = rule_word(key)
            if self.taken.setdefault(word, what) == what:
                declared[word] = node
            else:
                self.reader.report("duplicate-key", node.heading, f'"{key}" is {self.taken[word]}', "use another name")
        return declared

    def _known(self, entries: Mapping[str, Node], known: Collection[str], what: str) -> dict[str, Node]:
        named = ((self.reader.word(Node(key, node.heading), known, what), node) for key, node in entries.items())
        return {word: node for word, node in named if word}

    def _replaced(self, house: Node, own: Mapping[str, Node], what: str) -> dict[str, Node]:
        return house.entries() | self._known(own, house.entries(), what)

    def _skill(self, node: Node) -> str | None:
        return self.reader.word(node, self.skills, "skill", "unknown-skill")

    def _characteristics(self, node: Node) -> Scores:
        return read_scores(self.reader, node, CHARACTERISTICS, "characteristic")

    def _boons(self) -> dict[str, Boon]:
        boons = dict(RULEBOOK_BOONS)
        for key, node in self.reader.section("boons").items():
            if rule_word(key) in (*boons, NONE):
                self.reader.report("duplicate-key", node.heading, f'the boon "{key}" is taken', "use another name")
                continue
            minimums, gain = self._characteristics(node["minimums"]), read_gain(self.reader, node["gain"], self.taken)
            name = boon_text.keep(self.reader, node["name"].text(key), node, "name")
            boons[rule_word(key)] = Boon(name, kept_text(self.reader, node, "description"), minimums, gain)
        return boons

    def _career(self, house: Node, own: Node | None) -> Career:
        keys = house.entries() | (own.entries() if own else {})
        for rank, node in keys["ranks"].entries().items():
            shown.keep(self.reader, rank, node, hint=AGREEING_HINT)
        return Career(
            name=shown.keep(self.reader, keys["name"].text(), keys["name"], hint=AGREEING_HINT),
            description=shown.keep(self.reader, keys["description"].text(), keys["description"]),
            enlistment=self._target_number(keys["enlistment"]),
            achievement=self._target_number(keys["achievement"]),
            promotion=self._target_number(keys["promotion"]),
            reenlistment=self._target_number(keys["reenlistment"]),
            basics=tuple((skill, 0) for node in keys["basics"].each() if (skill := self._skill(node))),
            training=self._training(keys["training"]),
            ranks=self._rows(keys["ranks"], TOP_RANK, f"ranks, as a player's character stops at rank {TOP_RANK}"),
            benefits=self._die_table(keys["benefits"]),
        )

    def _target_number(self, node: Node) -> TargetNumber:
        return TargetNumber(node["target"].number(), self._characteristics(node["helps"]))

    def _die_table(self, node: Node) -> DieTable:
        return tuple(read_gain(self.reader, row, self.taken) for row in node.each())

    def _training(self, node: Node) -> DieTable:
        """A menu lists what is on it, gear too, by its id."""
        table = self._die_table(node)
        for word in (word for row in table for word, amount in row if amount >= 0):
            keep_name_of(self.reader, word, node)
        return table

    def _rows(self, node: Node, wanted: int, what: str) -> tuple[Row, ...]:
        rows = tuple(Row(name, read_gain(self.reader, gain, self.taken)) for name, gain in node.entries().items())
        if len(rows) != wanted and not node.rejected:
            self.reader.report("wrong-type", node.heading, f"this table has {len(rows)} rows", f"list {wanted} {what}")
        return rows

    def _ageing(self, node: Node) -> tuple[Ageing, ...]:
        rows = []
        for key, row in node.entries().items():
            age = number_in(key)
            if age is None:
                self.reader.report("wrong-type", row.heading, f'"{key}" is not an age', "write a number, such as 30")
            else:
                rows.append(Ageing(age, row["target"].number(), row["loss"].number(1)))
        return tuple(sorted(rows))
