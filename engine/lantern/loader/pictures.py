"""Checks the files that `image` and `cover` name."""

import re
from collections.abc import Iterable
from pathlib import Path

from lantern.loader.assets import AssetError, Assets
from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import FileSystem
from lantern.loader.limits import MOST_BYTES_IN_A_PICTURE, MOST_BYTES_IN_PICTURES
from lantern.story.quoting import quoted
from lantern.story.source import Node

_HEADER_BYTES = 512
_ACCEPTED = {
    "image/png": rb"\x89PNG\r\n\x1a\n....IHDR",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/webp": rb"RIFF....WEBPVP8",
}
_OTHER_FORMATS = {
    "empty": rb"\Z",
    "a damaged PNG": rb".{1,3}PNG",
    "a GIF": rb"GIF8[79]a",
    "a BMP": rb"BM....\0\0\0\0",
    "a TIFF": rb"II\*\0|MM\0\*",
    "an AVIF": rb"....ftypavi",
    "a HEIC": rb"....ftyp(?:he|m[is]f1)",
    "a Photoshop file": rb"8BPS",
    "a PDF": rb"%PDF",
    "a web page": rb"(?i).*<(?:!doctype )?html",
    "an SVG": rb".*<svg",
    "a Git LFS pointer": rb"version https://git-lfs",
}


def pictures_in(files: FileSystem, folder: Path) -> Assets:
    return Assets(files, folder, "picture", "pictures/map.png")


def media_type(content: bytes, starts: dict[str, bytes] = _ACCEPTED) -> str | None:
    """The first of those that it starts like. By default, None unless it is a picture that Lantern takes."""
    return next((kind for kind, start in starts.items() if re.match(start, content[:_HEADER_BYTES], re.DOTALL)), None)


def check_pictures(files: FileSystem, folder: Path, images: Iterable[tuple[str, Node]], reporter: Reporter) -> None:
    """`images` has each path with the value that gives it. Only the start of a file is read."""
    pictures, faults, total = pictures_in(files, folder), dict[str, AssetError | None](), 0
    for name, node in images:
        if name not in faults:
            try:
                total += _checked_size(pictures, name, node)
                faults[name] = None
            except AssetError as error:
                faults[name] = error
        if fault := faults[name]:
            reporter.report("limit" if fault.past_limit else "bad-picture", node.at, fault.message, fault.advice)
        elif total > MOST_BYTES_IN_PICTURES:
            message = f"with this one, the pictures come to more than {MOST_BYTES_IN_PICTURES // 10**6} MB"
            reporter.report("limit", node.at, message, "make them smaller, or use fewer")
            return


def _checked_size(pictures: Assets, name: str, node: Node) -> int:
    header, size = pictures.read(name, Path(node.at.file), _HEADER_BYTES, MOST_BYTES_IN_A_PICTURE)
    if not media_type(header):
        message = f"{quoted(name)} is {media_type(header, _OTHER_FORMATS) or 'not a picture that Lantern knows'}"
        raise AssetError(message, "save it as a PNG, JPEG or WebP; changing its name is not enough")
    return size
