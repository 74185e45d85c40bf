"""An adventure as it goes onto a page: in each of its languages, and with nothing of where its files are."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n.codes import base_of
from lantern.i18n.english import ENGLISH
from lantern.i18n.messages import Catalogue
from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.loading import Loaded
from lantern.loader.translations.model import Translation
from lantern.machine.adventure import Adventure
from lantern.story.source import NOWHERE
from lantern.ui.web.library import Packed


class Work(Struct, frozen=True):
    """An adventure with no errors, and the folder that its pictures are in."""

    loaded: Loaded
    folder: Path
    versions: tuple[Adventure, ...]
    """The original, and then each translation."""
    translations: tuple[Translation, ...] = ()
    """One for each version, unless the adventure is only in English."""

    @classmethod
    def of(cls, loaded: Loaded, folder: Path, files: FileSystem = DISK) -> "Work":
        """Its translations have no errors either."""
        assert loaded.adventure is not None
        if loaded.adventure.language is ENGLISH and len(loaded.adventure.languages) == 1:
            return cls(loaded, folder, (loaded.adventure,))
        versions, translations = zip(*_in_each_language(loaded, loaded.adventure, files), strict=True)
        return cls(loaded, folder, versions, translations)

    @property
    def adventure(self) -> Adventure:
        return self.versions[0]

    @property
    def ifid(self) -> str:
        """One that the author has not given is made from what is least likely to change."""
        story = self.adventure
        return story.edition.ifid or str(uuid5(NAMESPACE_URL, f"{story.id}/{story.title}/{story.author}")).upper()

    def packed(self) -> Packed:
        return Packed.of(self.adventure, self.loaded.to_json(), self.translations)


def localised_codes(works: Iterable[Work]) -> list[str]:
    """The languages that need Babel. An English translation of a story in another language is one."""
    return sorted({it.language.code for work in works for it in work.versions if it.language is not ENGLISH})


def shipped_catalogues(codes: Sequence[str]) -> dict[str, list[Catalogue]]:
    from lantern.loader.translations.reading import shipped

    return {base: shipped(base) for base in sorted(set(map(base_of, codes)))}


def _in_each_language(
    loaded: Loaded, original: Adventure, files: FileSystem
) -> Iterator[tuple[Adventure, Translation]]:
    from lantern.loader.translations.loading import read_language  # An English page goes without these.
    from lantern.loader.translations.reading import read_translation

    own, *others = original.languages
    read = read_translation(files, path, own, Reporter()) if (path := loaded.translations.get(own)) else None
    yield original, replace(read or Translation(own), lines=())
    for code in others:
        found = read_language(loaded, code, files)
        assert found.adventure and found.translation
        # A file may still have lines that the author has since cut from the story.
        used = {segment.source for segment in found.segments if segment.is_translated}
        lines = tuple(replace(line, at=NOWHERE) for line in found.translation.lines if line.source in used)
        yield found.adventure, replace(found.translation, lines=lines)
