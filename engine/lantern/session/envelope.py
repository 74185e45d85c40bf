"""The envelope of saves and crew files: a format number, and a checksum that shows up damage and edits."""

import json
from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import Any, ClassVar, Literal, TypeVar

import msgspec

from lantern.i18n import translated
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


Fault = Literal["foreign", "edited", "misshapen", "torn", "newer"]


class EnvelopeError(Exception):
    """Whoever knows what the file is puts it into words."""

    def __init__(self, fault: Fault, detail: object = "") -> None:
        self.fault: Fault = fault
        self.detail = detail
        """The number of the newer format, or what is wrong with the shape."""

    def sentence(self, sentences: Mapping[Fault, str], **arguments: object) -> str:
        """They are marked with `N_`, and may insert `{detail}`."""
        return translated(sentences[self.fault], detail=self.detail, **arguments)

    def refusal(self, sentences: Mapping[Fault, str], **arguments: object) -> RefusedError:
        code = "newer-save" if self.fault == "newer" else "damaged-save"
        return RefusedError(code, self.sentence(sentences, **arguments))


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
        raise EnvelopeError("foreign")
    if newer := kind.newer_format(data):
        raise EnvelopeError("newer", newer)
    if data.get("checksum") != _checksum_of({key: value for key, value in data.items() if key != "checksum"}):
        raise EnvelopeError("edited")
    try:
        return msgspec.convert(normalised(data) | {key: data[key] for key in kind.VERBATIM if key in data}, kind)
    except msgspec.ValidationError as error:
        raise EnvelopeError("misshapen", error) from None


def to_bytes(content: Sealed) -> bytes:
    return msgspec.json.format(msgspec.json.encode(sealed(content)), indent=1) + b"\n"


def from_bytes(content: bytes, kind: type[Content] | Callable[[Any], type[Content]]) -> Content:
    """`kind` may be a function that tells it from the data."""
    try:
        data = json.loads(content)
        return unsealed(data, kind if isinstance(kind, type) else kind(data))
    except (ValueError, RecursionError):
        raise EnvelopeError("torn") from None
