"""Finds and reads a plan's file, and checks the names in it against the adventure."""

import json
import os
from functools import cache
from pathlib import Path
from typing import Any

from lantern.analysis.simulation.offers import Offer, Offers
from lantern.analysis.simulation.plans import Plan, Rule
from lantern.bundled import bundled
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import read_document
from lantern.loader.file_names import as_stored
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.loading import Loaded
from lantern.loader.locating import PLANS, YAML_SUFFIXES, bare_name
from lantern.loader.suggestions import suggestion
from lantern.machine.prompts import RefusedError
from lantern.story.expressions import Condition
from lantern.story.quoting import quoted
from lantern.story.source import Node, single_spaced
from lantern.story.spelling import natural, normal

_MOST_FILES = 100
_VERBS = ("choose", "avoid", "include")


@cache
def plan_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((bundled("schemas") / "plan.schema.json").read_bytes())
    return schema


def plan_called(name: str, loaded: Loaded) -> Path:
    """`name` is a file, or one of the adventure's own plans. Raises `RefusedError` if it is neither."""
    own = _plans_in(_folder_of(loaded))
    if path := _found(name, Path(), own):
        return path
    raise RefusedError("unknown-plan", f"there is no plan {quoted(name)}: {_advice(name, own)}")


def read_plan(path: Path, loaded: Loaded, reporter: Reporter, files: FileSystem = DISK) -> Plan | None:
    """None if `reporter` has been told of an error."""
    reader = _Reader(loaded, reporter, files)
    root = reader.read(path)
    if root is None or reporter.has_errors:
        return None
    return Plan(
        path=path,
        digest=reporter.sources.digest,
        description=single_spaced(root["description"].text()),
        rules=reader.rules,
        best_odds=root["otherwise"].text() == "best_odds",
    )


def _folder_of(loaded: Loaded) -> Path:
    return loaded.sources.files[0].parent / PLANS


def _plans_in(folder: Path) -> dict[str, Path]:
    paths = (it for it in folder.glob("[!.]*") if it.suffix.lower() in YAML_SUFFIXES and it.is_file())
    return {normal(path.stem): path for path in sorted(paths, key=natural)}


def _found(name: str, folder: Path, known: dict[str, Path]) -> Path | None:
    return path if os.path.isfile(path := as_stored(folder / name)) else known.get(_bare(name))


def _bare(name: str) -> str:
    return bare_name(name).removeprefix(f"{PLANS}/")


def _advice(name: str, known: dict[str, Path]) -> str:
    if known:
        return suggestion(Path(_bare(name)).name, known)
    return f"give the path of a file, or the name of one in the adventure's {PLANS} folder"


class _Reader:
    def __init__(self, loaded: Loaded, reporter: Reporter, files: FileSystem) -> None:
        assert loaded.adventure is not None
        self._files = files
        self.rules: dict[str, list[Rule]] = {}
        self._loaded, self._reporter, self._offers = loaded, reporter, Offers(loaded.adventure)
        self._is_open: dict[str, bool] = {}
        """By each file that has been begun, whether its rules are still being read."""

    def read(self, path: Path) -> Node | None:
        self._is_open[os.path.realpath(path)] = True
        root = read_document(path, plan_schema(), self._reporter, self._files)
        for node in root["rules"].each() if root else ():
            self._rule(node, path.parent)
        self._is_open[os.path.realpath(path)] = False
        return root

    def _rule(self, node: Node, folder: Path) -> None:
        report, verbs = self._reporter.report, [key for key in node.entries() if key in _VERBS]
        if not verbs:
            if not node.rejected:
                report("missing-key", node.at, "this rule does nothing", "give it `choose`, `avoid` or `include`")
        elif len(verbs) > 1:
            fault = f"a rule cannot have both `{verbs[0]}` and `{verbs[1]}`"
            report("conflicting-keys", node[verbs[1]].heading, fault, "start another rule, with a dash")
        elif verbs != ["include"]:
            self._add(node[verbs[0]], verbs == ["avoid"], self._loaded.condition(node["if"], self._reporter))
        elif "if" in node:
            report("conflicting-keys", node["if"].heading, "an `include` has no `if`", "put it on that plan's rules")
        else:
            for other in node["include"].each():
                if isinstance(other.value, str):
                    self._include(other.value, other, folder)

    def _add(self, patterns: Node, avoids: bool, condition: Condition | None) -> None:
        matches = [self._matching(pattern) for pattern in patterns.each()]
        for offers in [[offer for each in matches for offer in each]] if avoids else matches:
            by_place: dict[str, set[str]] = {}
            for place, id_ in offers:
                by_place.setdefault(place, set()).add(id_)
            for place, ids in by_place.items():
                self.rules.setdefault(place, []).append(Rule(avoids, condition, frozenset(ids)))

    def _matching(self, node: Node) -> list[Offer]:
        if not isinstance(pattern := node.value, str):
            return []
        if not (offers := self._offers.matching(pattern)):
            fault = (
                f"no choice matches {quoted(pattern)}" if "*" in pattern else f"there is no choice {quoted(pattern)}"
            )
            self._reporter.report("unknown-name", node.at, fault, self._offers.advice(pattern))
        return offers

    def _include(self, name: str, node: Node, folder: Path) -> None:
        report, known = self._reporter.report, _plans_in(_folder_of(self._loaded)) | _plans_in(folder)
        if (path := _found(name, folder, known)) is None:
            report("bad-include", node.at, f"there is no plan {quoted(name)}", _advice(name, known))
        elif self._is_open.get(file := os.path.realpath(path)):
            report("recursion", node.at, f"{quoted(name)} would include itself", "put the shared rules in a third plan")
        elif file in self._is_open:
            return  # Rules that have had their say would change nothing the second time.
        elif len(self._is_open) >= _MOST_FILES:
            report("limit", node.at, f"this makes more than {_MOST_FILES} plans", "put more in each file")
        else:
            self.read(path)
