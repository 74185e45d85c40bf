"""The adventures that have a file open, and all that is wrong with them."""

from pathlib import Path

from msgspec import Struct

from lantern.analysis.simulation.plan_files import read_plan
from lantern.analysis.walkthroughs.reading import read_walkthrough
from lantern.editor.buffers import Buffers
from lantern.editor.findings import Finding, Findings, findings_of
from lantern.editor.homes import Home, Homes, Role, has_key
from lantern.editor.project import Project, Reading
from lantern.loader.diagnostics import Reporter


class Document(Struct, frozen=True):
    """An open file, and what a question about it is answered from."""

    path: Path
    role: Role
    reading: Reading
    buffers: Buffers

    @property
    def text(self) -> str:
        return self.buffers.text(self.path)


class Workspace:
    """One thread changes it. Another may ask for a `document` at any time."""

    def __init__(self) -> None:
        self.homes: dict[Path, Home] = {}
        self.projects: dict[Path, Project] = {}
        self.proofs: dict[Path, list[Findings]] = {}
        """By main file: what the saved adventure's proof found."""
        self._sound_companions: dict[Path, str] = {}
        """Their texts. Many may be open, so until a save they are not read again for each key in another file."""

    def document(self, path: Path, buffers: Buffers) -> Document | None:
        home = self.homes.get(path)
        project = home and self.projects.get(home.main)
        reading = project and project.reading
        if not (home and reading) or home.role == "translation":
            return None
        is_included = home.role == "stray" and path in reading.current.sources.files
        return Document(path, "included" if is_included else home.role, reading, buffers)

    def refresh(self, buffers: Buffers, afresh: bool) -> None:
        """`afresh` is for when a file may have come or gone, or be another adventure's now."""
        if afresh:
            self._sound_companions.clear()
        finder = Homes(buffers)
        homes = {path: self._home_of(path, buffers, finder, afresh) for path in buffers.open}
        self.homes = {path: home for path, home in homes.items() if home}
        self.projects = {it.main: self.projects.get(it.main) or Project(it.main) for it in self.homes.values()}
        # Edit by edit, or one above a finding and one below it would lose it between them.
        self.proofs = {main: [it.moved(buffers) for it in self.proofs.get(main, ())] for main in self.projects}
        for project in self.projects.values():
            project.read(buffers, afresh)

    def _home_of(self, path: Path, buffers: Buffers, finder: Homes, afresh: bool) -> Home | None:
        known = self.homes.get(path)
        is_settled = known.role != "stray" if known else False
        if afresh or (not is_settled and has_key(buffers.text(path), "format|start")):
            # A main file that is broken for the moment no longer says what it includes.
            return finder.of(path) or (known if known and buffers.text(known.main) else None)
        return known

    def findings(self, buffers: Buffers) -> dict[Path, list[Finding]]:
        every = [it for project in self.projects.values() if project.reading for it in project.reading.findings]
        every += (it for proof in self.proofs.values() for it in proof)
        every += (
            it for path in buffers.open if (doc := self.document(path, buffers)) for it in self._of_companion(doc)
        )
        by_file: dict[Path, dict[Finding, None]] = {}
        for findings in every:
            by_file.setdefault(Path(findings.file), {}).update(dict.fromkeys(findings.moved(buffers).found))
        return {path: list(found) for path, found in by_file.items()}

    def _of_companion(self, document: Document) -> list[Findings]:
        """A walkthrough's or a plan's names can be judged only while the adventure has no errors."""
        read = {"walkthrough": read_walkthrough, "plan": read_plan}.get(document.role)
        path, loaded, reporter = document.path, document.reading.current, Reporter()
        is_due = read and loaded.adventure and self._sound_companions.get(path) != document.text
        if read and is_due and read(path, loaded, reporter, document.buffers) and not reporter.count:
            self._sound_companions[path] = document.text
        return findings_of((it for it in reporter.diagnostics if it.at.file == str(path)), reporter.sources)


def is_left_out(document: Document) -> bool:
    """It holds story, and would seem to have no mistakes only because nothing reads it."""
    checked = document.reading.current.checked
    if document.role != "stray" or not checked or not checked.complete:
        return False
    return has_key(document.text, "|".join(checked.keywords.sections))
