"""The HTML of a page. Its title screen comes first, and is there to read while the rest arrives."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

import msgspec
from msgspec import Struct

from lantern.export.linking import linked, source
from lantern.export.runtime import NOTICES
from lantern.export.words import page_words
from lantern.i18n import _
from lantern.loader.filesystem import DISK
from lantern.loader.limits import MOST_BYTES_IN_A_PICTURE
from lantern.loader.loading import Loaded
from lantern.loader.pictures import media_type, pictures_in
from lantern.machine.adventure import Adventure
from lantern.session.saves.transfer import MOST_BYTES
from lantern.story.source import single_spaced
from lantern.story.text import printable
from lantern.ui.web.library import Packed

_STYLES = ("base", "title", "story", "game", "dialogs")
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; script-src 'sha256-{script}' data: 'wasm-unsafe-eval'; worker-src data:"
)
_IFICTION = "ifiction: http://babel.ifarchive.org/protocol/iFiction/"


class Work(Struct, frozen=True):
    """An adventure with no errors, and the folder that its pictures are in."""

    adventure: Adventure
    loaded: Loaded
    folder: Path

    @property
    def ifid(self) -> str:
        """One that the author has not given is made from what is least likely to change."""
        story = self.adventure
        return story.edition.ifid or str(uuid5(NAMESPACE_URL, f"{story.id}/{story.title}/{story.author}")).upper()

    def picture_urls(self, names: Sequence[str]) -> Iterator[str]:
        pictures, most = pictures_in(DISK, self.folder), MOST_BYTES_IN_A_PICTURE
        for name in names:
            content, _size = pictures.read(name, self.folder, most, most)
            yield f"data:{media_type(content)};base64,{_base64(content)}"


def document(works: Sequence[Work], runtime: Mapping[str, bytes]) -> Iterator[str]:
    """In pieces, since the pictures may be large."""
    script, words = linked("main"), page_words()
    yield f'<!DOCTYPE html>\n<html lang="{_text(works[0].adventure.edition.language)}">\n'
    yield from _head(works, script)
    yield '<body>\n<div id="backdrop"></div>\n<main data-prompt="loading">\n<div id="title">\n'
    for number, work in enumerate(works):
        yield from _title_card(work, words if number == 0 else None)
    yield "</div>\n</main>\n"
    yield _block("config", _json(_config(works, words)))
    yield f"<script>{script}</script>\n"
    packed = [Packed.of(work.adventure, work.loaded.to_json()) for work in works]
    adventures = gzip.compress(msgspec.json.encode(packed), mtime=0)
    for name, content in {**runtime, "adventures": adventures}.items():
        # Whoever is handed the file can read the notices without running it.
        yield _block(name, _inert(gzip.decompress(content).decode()) if name == NOTICES else _base64(content))
    for work in works:
        for number, url in enumerate(work.picture_urls(_in_the_story(work))):
            yield _block(f"picture-{work.adventure.id}-{number}", url)
    yield "</body>\n</html>\n"


def _head(works: Sequence[Work], script: str) -> Iterator[str]:
    first = works[0].adventure
    policy = _POLICY.format(script=_base64(hashlib.sha256(script.encode()).digest()))
    yield f'<head>\n<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">\n'
    yield f"<title>{_text(first.title)}</title>\n"
    about = {"description": first.summary or first.title, "author": first.author, "generator": "Lantern"}
    yield from (f'<meta name="{name}" content="{_text(text)}">\n' for name, text in about.items() if text)
    yield f'<meta property="og:title" content="{_text(first.title)}">\n'
    yield f'<meta property="og:description" content="{_text(about["description"])}">\n'
    yield from (f'<meta prefix="{_IFICTION}" property="ifiction:ifid" content="{_text(it.ifid)}">\n' for it in works)
    # Without an icon, a browser asks the host for one.
    yield f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(source("lantern.svg").encode())}">\n'
    # In a layer, so that any rule of an author's outranks ours.
    yield f"<style>@layer lantern {{\n{''.join(source(f'{name}.css') for name in _STYLES)}}}</style>\n"
    for work in works:
        if work.loaded.style:
            off = "" if work is works[0] else ' media="not all"'
            yield f'<style data-adventure="{_text(work.adventure.id)}"{off}>{_inert(work.loaded.style)}</style>\n'
    yield "</head>\n"


def _title_card(work: Work, words: Mapping[str, str] | None) -> Iterator[str]:
    """The first has the page's `words`, for the sign of progress."""
    story, heading = work.adventure, "h1" if words else "h2"
    yield f'<article data-adventure="{_text(story.id)}" lang="{_text(story.edition.language)}" dir="auto">\n'
    yield f'<{heading} tabindex="-1">{_text(story.title)}</{heading}>\n'
    if story.author:
        byline = _("By {author}", author=story.author)
        yield f'<p class="byline">{_text(byline)}</p>\n'
    if story.summary:
        yield f'<p class="summary">{_text(story.summary)}</p>\n'
    yield '<div class="actions">'
    if words:
        yield f'<p id="progress" role="status">{_text(words["loading"])}</p>'
        yield f"<noscript><style>#progress {{ display: none }}</style>{_text(words['needsScript'])}</noscript>"
    yield "</div>\n"
    if story.edition.cover:
        [url] = work.picture_urls([story.edition.cover])
        yield f'<img class="cover" alt="{_text(story.edition.cover_alt)}" src="{url}">\n'
    elif words:
        yield f'<div class="emblem" aria-hidden="true">{source("lantern.svg")}</div>\n'
    yield "</article>\n"


def _in_the_story(work: Work) -> list[str]:
    """The cover is on the page already."""
    return [name for name in work.loaded.pictures if name != work.adventure.edition.cover]


def _config(works: Sequence[Work], words: Mapping[str, str]) -> object:
    stories = [
        {
            "id": work.adventure.id,
            "title": work.adventure.title,
            "language": work.adventure.edition.language,
            "cover": work.adventure.edition.cover,
            "pictures": _in_the_story(work),
        }
        for work in works
    ]
    return {"words": words, "stories": stories, "largestFile": MOST_BYTES, "worker": source("worker.js")}


def _block(name: str, content: str) -> str:
    return f'<script type="text/plain" id="data-{_text(name)}">{content}</script>\n'


def _text(text: str) -> str:
    return escape(single_spaced(printable(text)))


def _json(data: object) -> str:
    return json.dumps(data).replace("<", "\\u003c")


def _inert(text: str) -> str:
    """It cannot close its element. CSS reads `\\/` as `/`."""
    return text.replace("</", "<\\/")


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
