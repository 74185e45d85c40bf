"""A game is assembled, played and saved with no YAML, no jsonschema and no disk, as in a browser."""

import subprocess
import sys

from lantern.loader.portable import to_json
from tests.kit import load_text
from tests.session.games import COUNTER

BROWSER = """
import sys
from pathlib import PurePath

def refuse_files(event, arguments):
    if event in ("open", "os.mkdir", "os.rename") and not str(arguments[0]).endswith((".py", ".pyc")):
        raise SystemExit(f"{event} {arguments[0]}")

sys.modules.update(yaml=None, jsonschema=None)
sys.addaudithook(refuse_files)

from lantern.loader.portable import from_json
from lantern.machine.prompts import Choose
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.opening import continued, keep_new
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.storage.memory import MemoryStorage

def show(session):
    print(session.game.values["count"], *(event.code for event in session.events if hasattr(event, "code")))

first, edited = map(from_json, sys.stdin)
folder = SaveFolder(MemoryStorage(), PurePath("sample"))
session = Session.new(first, Setup())
keep_new(session, folder, "auto")
session.answer(Choose("more"))
session.save_as(folder.slot("one"))
session.answer(Choose("more"))
show(session := continued(edited, folder, "auto", None))
session.undo()
session.undo()
show(session)
session.load(folder.slot("one"))
show(session)
session.answer(Choose("leave"))
while session.game.advice():
    session.answer(Choose(session.game.advice()))
print(*sorted(saved.slot for saved in folder.listing()), session.crew_name, session.sheet_file, *folder.endings_found())
show(Session.new(edited, Setup(carried=folder.last_crew())))
"""


def test_a_game_is_saved_resumed_and_undone_and_leaves_its_crew(tmp_path):
    story = COUNTER + "    open_crew: true\n    passes_on: [count]\n    inherits: [count]\n"
    versions = [load_text(text) for text in (story, story.replace("A hall.", "A long hall."))]
    given = b"\n".join(to_json(loaded.checked, loaded.diagnostics) for loaded in versions)
    played = subprocess.run([sys.executable, "-Bc", BROWSER], input=given, capture_output=True, cwd=tmp_path)
    assert (played.stderr, list(tmp_path.iterdir())) == (b"", [])
    shown = ["2 edited", "0 undone", "1 loaded edited kept", "auto auto-1 one sample/crew-1 None out", "1"]
    assert played.stdout.decode().splitlines() == shown
