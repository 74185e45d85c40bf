"""The adventures on a page, and what is saved of each. Other people's pages may share the same storage."""

from collections.abc import Iterable, Mapping
from itertools import chain, count
from pathlib import PurePath

from msgspec import Struct, json

from lantern.i18n.english import Language
from lantern.loader.translations.model import Shipped, Translation
from lantern.machine.adventure import Adventure
from lantern.session import envelope
from lantern.session.crews import KeptCrew, is_same_crew
from lantern.session.saves.crew_files import crew_name
from lantern.session.saves.folders import SaveFolder, crews_in
from lantern.session.saves.resemblance import is_of_a_version, is_still_itself
from lantern.session.saves.slots import Slot
from lantern.session.storage.interface import numbered
from lantern.ui.crew_choice import has_a_choice_of_crew
from lantern.ui.web.storage import PageStorage
from lantern.ui.web.versions import Versions

_IFID_FILE = "ifid.txt"
_BROUGHT_CREWS = PurePath("-brought")
"""No adventure's id has a hyphen."""


class Packed(Struct, frozen=True):
    """An adventure as a page holds it. The title screen needs no more than this, and assembling takes time."""

    id: str
    ifid: str
    """Empty unless the author gave one."""
    digest: str
    has_options: bool
    """It would start at once, so its dice and iron mode are offered apart."""
    data: str
    translations: dict[str, str]
    """As for `Versions`."""

    @classmethod
    def of(cls, adventure: Adventure, portable: bytes, translations: Iterable[Translation] = ()) -> "Packed":
        # A sequel asks even if no earlier game is kept here, since that may come as a file.
        asks_first = has_a_choice_of_crew(adventure) or adventure.open_crew
        packed = {it.code: json.encode(it).decode() for it in translations}
        return cls(adventure.id, adventure.edition.ifid, adventure.digest, not asks_first, portable.decode(), packed)


class Book:
    def __init__(self, packed: Packed, storage: PageStorage, shipped: Shipped) -> None:
        self.id, self.has_options, self._packed, self._storage = packed.id, packed.has_options, packed, storage
        self._versions = Versions(packed.data, packed.translations, shipped)
        self.read_in(None)

    def read_in(self, code: str | None) -> None:
        """In its own language, if it lacks that one."""
        self._code = code if code in self._versions.codes else self._versions.codes[0]

    @property
    def language(self) -> Language:
        return self._versions.language(self._code)

    @property
    def adventure(self) -> Adventure:
        return self._versions.adventure(self._code)

    @property
    def _original(self) -> Adventure:
        return self._versions.adventure(self._versions.codes[0])

    def folder(self) -> SaveFolder:
        """As on a disk, stories that share an id have the folders `ID`, `ID-2` and so on."""
        taken = [path for path in self._storage.folders() if path.name.partition("-")[0] == self.id]
        marked = (path for path in taken if self._packed.ifid and self._ifid_in(path) == self._packed.ifid)
        fresh = (PurePath(f"{self.id}-{number}" if number > 1 else self.id) for number in count(1))
        own = chain(
            filter(self._is_no_copy, marked),
            filter(self._may_be_own, taken),
            (path for path in fresh if path not in taken),
        )
        return SaveFolder(self._storage, next(own))

    def claim_folder(self) -> SaveFolder:
        """For a game that is about to be saved."""
        folder = self.folder()
        if self._packed.ifid and not self._ifid_in(folder.path):
            self._storage.write(folder.path / _IFID_FILE, self._packed.ifid.encode())
        return folder

    def _ifid_in(self, path: PurePath) -> str:
        return (self._storage.read_if_there(path / _IFID_FILE) or b"").decode()

    def _is_no_copy(self, path: PurePath) -> bool:
        """A story that was begun by copying another's folder has its IFID too."""
        saves = [save for _slot, save in SaveFolder(self._storage, path).saves()]
        is_unedited = any(save.digest == self._packed.digest for save in saves)
        return is_unedited or not saves or any(is_still_itself(self._original, save) for save in saves)

    def _may_be_own(self, path: PurePath) -> bool:
        if self._packed.ifid and self._ifid_in(path):
            return False
        verdicts = [is_of_a_version(self._original, save) for _slot, save in SaveFolder(self._storage, path).saves()]
        return any(verdicts) if verdicts else not self._ifid_in(path)


class Library:
    def __init__(self, adventures: Iterable[Packed], shipped: Shipped) -> None:
        self.storage = PageStorage()
        self.books = {packed.id: Book(packed, self.storage, shipped) for packed in adventures}

    def read_in(self, languages: Mapping[str, str]) -> None:
        """By each adventure's id."""
        for book in self.books.values():
            book.read_in(languages.get(book.id))

    def crews(self) -> list[tuple[str, KeptCrew]]:
        """Those of other pages are among them, so that a sequel can be published by itself."""
        return crews_in(SaveFolder(self.storage, path) for path in self.storage.folders())

    def bring(self, kept: KeptCrew) -> str:
        """Keeps a crew that came as a file, and gives its name."""
        for name, other in self.crews():
            if is_same_crew(other, kept):
                return name
        path = numbered(SaveFolder(self.storage, _BROUGHT_CREWS).crew_file("crew"), self.storage.exists)
        self.storage.write(path, envelope.to_bytes(kept))
        return crew_name(path)

    def delete(self, slot: Slot) -> None:
        """Its history goes too, unless another slot holds a moment of the same game."""
        save = slot.peek()
        for path in (slot.path, *slot.copies):
            self.storage.remove(path)
        if save and all(other.game != save.game for _slot, other in SaveFolder(self.storage, slot.folder).saves()):
            self.storage.remove(slot.history_path(save))
