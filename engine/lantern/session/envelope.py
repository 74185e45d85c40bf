"""The envelope of saves and crew files: a format number, and a checksum that shows up damage and edits."""

import json
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from lantern.machine.prompts import RefusedError

FORMAT = 1

Content = TypeVar("Content")


class DamagedError(RefusedError):
    """The message finishes a sentence that starts with the file's name."""

    def __init__(self, fault: str) -> None:
        super().__init__("damaged-save", fault)


class NewerError(RefusedError):
    def __init__(self, number: int) -> None:
        super().__init__("newer-save", f"is in format {number}, which needs a newer Lantern")


def checksum(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()


def _checksum_of(data: dict[str, Any]) -> str:
    """Of the meaning, not the bytes: line endings, indentation and the order of keys do not count."""
    return checksum(json.dumps(data, sort_keys=True, separators=(",", ":")).encode())


def sealed(content: msgspec.Struct) -> dict[str, Any]:
    data = {"format": FORMAT, **msgspec.to_builtins(content)}
    return {**data, "checksum": _checksum_of(data)}


def unsealed(data: object, kind: type[Content]) -> Content:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise DamagedError("is not one of Lantern's")
    if data["format"] > FORMAT:
        raise NewerError(data["format"])
    if data.get("checksum") != _checksum_of({key: value for key, value in data.items() if key != "checksum"}):
        raise DamagedError("has been changed since Lantern wrote it")
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise DamagedError(f"is not the right kind of file ({error})") from None


def to_bytes(content: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(sealed(content)), indent=1) + b"\n"


def from_bytes(content: bytes, kind: type[Content]) -> Content:
    try:
        return unsealed(json.loads(content), kind)
    except (ValueError, RecursionError):
        raise DamagedError("is cut short or is not JSON") from None
