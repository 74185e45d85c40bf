"""The envelope of saves and crew files: a format number, and a checksum that shows up damage and edits."""

import json
from hashlib import blake2b
from typing import Any, ClassVar, TypeVar

import msgspec

from lantern.machine.prompts import RefusedError
from lantern.story.spelling import normal


class Sealed(msgspec.Struct, frozen=True):
    FORMAT: ClassVar[int]
    VERBATIM: ClassVar[tuple[str, ...]] = ()
    """The fields whose very characters matter."""

    @classmethod
    def newer_format(cls, data: dict[str, Any]) -> int | None:
        """The number of any format in the data that this Lantern does not know."""
        return data["format"] if data["format"] > cls.FORMAT else None


Content = TypeVar("Content", bound=Sealed)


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
    if data["format"] == 1:
        return checksum(json.dumps(data, sort_keys=True, separators=(",", ":")).encode())
    return checksum(msgspec.json.encode(data, order="sorted"))


def normalised(data: Any) -> Any:
    """JSON data with its names in the form that the loader gives them."""
    if isinstance(data, dict):
        return {normal(key): normalised(value) for key, value in data.items()}
    if isinstance(data, list):
        return [normalised(value) for value in data]
    return normal(data) if isinstance(data, str) else data


def sealed(content: Sealed) -> dict[str, Any]:
    data = {"format": content.FORMAT, **msgspec.to_builtins(content)}
    return {**data, "checksum": _checksum_of(data)}


def unsealed(data: object, kind: type[Content]) -> Content:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise DamagedError("is not one of Lantern's")
    if newer := kind.newer_format(data):
        raise NewerError(newer)
    if data.get("checksum") != _checksum_of({key: value for key, value in data.items() if key != "checksum"}):
        raise DamagedError("has been changed since Lantern wrote it")
    try:
        return msgspec.convert(normalised(data) | {key: data[key] for key in kind.VERBATIM if key in data}, kind)
    except msgspec.ValidationError as error:
        raise DamagedError(f"is not the right kind of file ({error})") from None


def to_bytes(content: Sealed) -> bytes:
    return msgspec.json.format(msgspec.json.encode(sealed(content)), indent=1) + b"\n"


def from_bytes(content: bytes, kind: type[Content]) -> Content:
    try:
        return unsealed(json.loads(content), kind)
    except (ValueError, RecursionError):
        raise DamagedError("is cut short or is not JSON") from None
