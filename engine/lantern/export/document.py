"""The HTML of a page. Its title screen comes first, and is there to read while the rest arrives."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape

import msgspec

from lantern.export.editions import Edition, tidied
from lantern.export.linking import linked, source
from lantern.export.runtime import NOTICES, parts_for
from lantern.export.works import Work, localised_codes, shipped_catalogues
from lantern.loader.filesystem import DISK
from lantern.loader.limits import MOST_BYTES_IN_A_PICTURE
from lantern.loader.pictures import media_type, pictures_in
from lantern.session.saves.transfer import MOST_BYTES

_STYLES = ("base", "title", "story", "game", "dialogs", "writing")
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; script-src 'sha256-{script}' data: 'wasm-unsafe-eval'; worker-src data:"
)
_IFICTION = "ifiction: http://babel.ifarchive.org/protocol/iFiction/"


def document(works: Sequence[Work], runtime: Mapping[str, bytes]) -> Iterator[str]:
    """In pieces, since the pictures may be large."""
    script, editions = linked("main"), [[*map(Edition.of, work.versions)] for work in works]
    yield f"<!DOCTYPE html>\n<html {_written_in(editions[0][0])}>\n"
    yield from _head(works, script)
    yield '<body>\n<div id="backdrop"></div>\n<main data-prompt="loading">\n<div id="title">\n'
    for number, work in enumerate(works):
        yield from _title_card(work, editions[number][0], is_first=number == 0)
    yield "</div>\n</main>\n"
    yield _block("config", _json(_config(works, editions)))
    yield f"<script>{script}</script>\n"
    codes = localised_codes(works)
    parts = parts_for(codes, runtime) | {"adventures": _packed([work.packed() for work in works])}
    if codes:
        parts["catalogues"] = _packed(shipped_catalogues(codes))
    for name, content in parts.items():
        # Whoever is handed the file can read the notices without running it.
        yield _block(name, _inert(gzip.decompress(content).decode()) if name == NOTICES else _base64(content))
    for work in works:
        for number, url in enumerate(_picture_urls(work, _in_the_story(work))):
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


def _title_card(work: Work, edition: Edition, is_first: bool) -> Iterator[str]:
    """The first has the sign of progress."""
    story, words, heading = work.adventure, edition.words, "h1" if is_first else "h2"
    yield f'<article data-adventure="{_text(story.id)}" {_written_in(edition)}>\n'
    yield f'<{heading} tabindex="-1">{_text(edition.title)}</{heading}>\n'
    if edition.byline:
        yield f'<p class="byline">{_text(edition.byline)}</p>\n'
    if edition.summary:
        yield f'<p class="summary">{_text(edition.summary)}</p>\n'
    yield '<div class="actions">'
    if is_first:
        yield f'<p id="progress" role="status">{_text(words["loading"])}</p>'
        yield f"<noscript><style>#progress {{ display: none }}</style>{_text(words['needsScript'])}</noscript>"
    yield "</div>\n"
    if story.edition.cover:
        [url] = _picture_urls(work, [story.edition.cover])
        yield f'<img class="cover" alt="{_text(edition.cover_alt)}" src="{url}">\n'
    elif is_first:
        yield f'<div class="emblem" aria-hidden="true">{source("lantern.svg")}</div>\n'
    yield "</article>\n"


def _written_in(edition: Edition) -> str:
    return f'lang="{_text(edition.language)}" dir="{edition.direction}"'


def _picture_urls(work: Work, names: Sequence[str]) -> Iterator[str]:
    pictures, most = pictures_in(DISK, work.folder), MOST_BYTES_IN_A_PICTURE
    for name in names:
        content, _size = pictures.read(name, work.folder, most, most)
        yield f"data:{media_type(content)};base64,{_base64(content)}"


def _in_the_story(work: Work) -> list[str]:
    """The cover is on the page already."""
    return [name for name in work.loaded.pictures if name != work.adventure.edition.cover]


def _config(works: Sequence[Work], editions: Sequence[Sequence[Edition]]) -> object:
    stories = [
        {
            "id": work.adventure.id,
            "editions": msgspec.to_builtins(own),
            "cover": work.adventure.edition.cover,
            "pictures": _in_the_story(work),
        }
        for work, own in zip(works, editions, strict=True)
    ]
    return {"stories": stories, "largestFile": MOST_BYTES, "worker": source("worker.js")}


def _packed(data: object) -> bytes:
    return gzip.compress(msgspec.json.encode(data), mtime=0)


def _block(name: str, content: str) -> str:
    return f'<script type="text/plain" id="data-{_text(name)}">{content}</script>\n'


def _text(text: str) -> str:
    return escape(tidied(text))


def _json(data: object) -> str:
    return json.dumps(data).replace("<", "\\u003c")


def _inert(text: str) -> str:
    """It cannot close its element. CSS reads `\\/` as `/`."""
    return text.replace("</", "<\\/")


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
