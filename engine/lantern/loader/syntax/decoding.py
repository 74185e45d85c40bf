"""Takes a file as text, or says what it is instead."""

from pathlib import PurePath

from yaml.reader import Reader

from lantern.loader.diagnostics import REST_UNCHECKED, Reporter
from lantern.loader.sources import decoded
from lantern.story.source import Position
from lantern.story.spelling import normal

_ZIP = b"PK\x03\x04"
_OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf")
_FIRST_BYTES = 1000
_PLAIN_ASCII = bytes(range(0x20, 0x7F)) + b"\t\n\r"
"""Most of any file. Taking these out is many times faster than searching past them."""


def report_binary(file: str, data: bytes, reporter: Reporter) -> bool:
    """False if it is text. Nothing of any other file is quoted."""
    suffix = PurePath(file).suffix.lower()
    if not data.startswith((_ZIP, b"%PDF-")) and "\0" not in decoded(data[:_FIRST_BYTES]):
        return False
    if suffix in _DOCUMENTS:
        fault = "this is a document, not plain text", "copy its words into a text editor, and save them as UTF-8"
    elif data.startswith(_ZIP):
        fault = "this is a zip archive", "Unzip it, and use the folder that comes out."
    elif suffix in _OTHER_ARCHIVES:
        fault = "this is an archive", "Unpack it, and use the folder that comes out."
    else:
        fault = "this file is not UTF-8 text", "if it is an adventure, save it as UTF-8"
    reporter.report("yaml-syntax", Position(file, 1, 1), *fault)
    return True


def text_of(file: str, data: bytes, reporter: Reporter) -> str | None:
    """In one Unicode form, so that a name is the same however its accents were typed."""
    sources = reporter.sources
    try:
        text = normal(decoded(data, "strict"))
    except UnicodeDecodeError as error:
        sources.add(file, data, decoded(data))
        at = sources.after(file, error.object[: error.start].decode(error.encoding))
        reporter.report("yaml-syntax", at, "this file is not UTF-8", "save it as UTF-8")
        return None
    sources.add(file, data, text)
    if not Reader.NON_PRINTABLE.search(text.encode().translate(None, _PLAIN_ASCII).decode()):
        return text
    for number, line in enumerate(sources.lines(file), 1):
        if control := Reader.NON_PRINTABLE.search(line):
            message = f"there is a control character here (U+{ord(control[0]):04X})"
            reporter.report("yaml-syntax", Position(file, number, control.end(), 1), message, "delete it")
    reporter.add_help(REST_UNCHECKED)
    return None
