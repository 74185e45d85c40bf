"""Renames through the server, in the bundled adventures and in the stories that use every key of each rule system."""

import os
import re
import shutil
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from lantern.analysis.answering import any_option, stock_text
from lantern.analysis.validation import validate
from lantern.analysis.walkthroughs.writing import walkthrough_of
from lantern.loader.index import SymbolKind
from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import Choose, Decision, TextPrompt
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.setup import Setup
from tests.editor.client import Editor
from tests.session.games import notices

pytestmark = pytest.mark.slow

_MARK = "_zz"
_ALL_OF = os.environ.get("LANTERN_RENAME_ALL", "").split(",")
_KINDS = [kind for kind in get_args(SymbolKind) if kind not in ("character", "foe", "vehicle")]
_EVERY_KEY = {path.stem: path for path in (Path(__file__).parents[1] / "conformance/stories").glob("*.yaml")}


def _saved_games(adventure, saves, walkthroughs):
    """Each by its slot, left at a different depth. It is recorded too, with every option of the rules that it took."""
    walkthroughs.mkdir(exist_ok=True)
    folder = saves.folder_of(adventure.id)
    for seed, answers in enumerate((2, 5, 9, 14, 20, 30, 45, 70, 110)):
        session, chance = Session.new(adventure, Setup(seed=seed)), Random(seed)
        while answers and isinstance(prompt := session.prompt, Decision | TextPrompt):
            session.answer(
                Choose(any_option(prompt, chance.random)) if isinstance(prompt, Decision) else stock_text(prompt)
            )
            answers -= 1
        (walkthroughs / f"recorded{seed}.yaml").write_text(walkthrough_of(session))
        session.keep_in(folder.slot(f"game{seed}"))
        yield folder.slot(f"game{seed}"), _standing(session)


def _standing(session):
    state = session.state
    options = [it.id for it in session.prompt.options] if isinstance(session.prompt, Decision) else []
    parts = state.scene, state.ending, state.values, state.items, [frame.place for frame in state.stack], options
    unmarked = (sorted(it.replace(_MARK, "") for it in ids) for ids in (state.visited, state.spent, state.achieved))
    return repr(parts).replace(_MARK, ""), *unmarked, state.credits, [line.source for line in state.journal]


def _words(folder):
    """With every rename taken back, and without `renamed`."""
    texts = {
        path: path.read_text().replace(_MARK, "")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".yaml", ".po")
    }
    return {path: re.sub(r"(?m)^\n?renamed:.*\n(?: .*\n)*", "", text).split() for path, text in texts.items()}


@pytest.mark.parametrize("name", [*bundled_adventures(), *_EVERY_KEY])
async def test_a_renamed_adventure_validates_passes_and_resumes(client, tmp_path, lantern, name):
    """It renames two ids of each kind, and every one of the kinds in LANTERN_RENAME_ALL, such as `scene,item`."""
    folder = tmp_path / name
    if name in _EVERY_KEY:
        folder.mkdir()
        shutil.copy(_EVERY_KEY[name], folder / "adventure.yaml")
    else:
        shutil.copytree(bundled_adventures()[name], folder)
    before, editor = validate(folder, prove=False), Editor(client, folder)
    games = list(_saved_games(before.loaded.adventure, Saves.at(), folder / "walkthroughs"))
    words = _words(folder)
    index, lines = before.loaded.index, before.loaded.sources
    found = [[it for it in index.definitions(kind) if it.symbol.name != "crew_lost"] for kind in _KINDS]
    chosen = [it for own in found for it in _some_of(own)]
    for definition in chosen:
        file, old = str(Path(definition.at.file).relative_to(folder)), definition.symbol.name
        await editor.rename(file, _offset_now(editor.text(file), lines, index.span(definition)), old + _MARK)
    editor.write(editor.texts)
    editor.close()

    after = validate(folder, prove=False)
    assert [it.code for it in after.diagnostics] == [it.code for it in before.diagnostics]
    assert after.translations == before.translations
    assert sum(it.symbol.name.endswith(_MARK) for it in after.loaded.index.definitions(*_KINDS)) == len(chosen)
    assert _words(folder) == words
    assert lantern("test", folder).status == 0
    for slot, standing in games:
        resumed = Session.resume(after.loaded.adventure, slot)
        assert (_standing(resumed), {*notices(resumed.events)} - {"kept"}) == (standing, {"edited"})


def _some_of(definitions):
    if len(definitions) < 3 or definitions[0].symbol.kind in _ALL_OF:
        return definitions
    return Random(1).sample(definitions, 2)


def _offset_now(text, sources, span):
    """Renames add only marks and entries of `renamed`, so a definition is known by its line and the lines like it."""
    old = sources.typed(span.file)
    start = old.rfind("\n", 0, span.start) + 1
    line, column = old[start : old.index("\n", span.start)], span.start - start
    alike = [it for it in re.finditer(r".+", text) if it[0].replace(_MARK, "") == line]
    now = alike[old[:start].split("\n").count(line)]
    return now.start() + next(
        at for at in range(len(now[0]), -1, -1) if now[0][:at].replace(_MARK, "") == line[:column]
    )
