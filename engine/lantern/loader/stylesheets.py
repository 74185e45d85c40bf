"""Reads an author's stylesheet, and puts into it the pictures and fonts that it names. It is left nothing to fetch."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2
from tinycss2 import ast

from lantern.loader.assets import AssetError, Assets
from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import FileSystem
from lantern.loader.limits import DEEPEST_NESTING, MOST_BYTES_IN_A_PICTURE, MOST_BYTES_IN_A_STYLESHEET
from lantern.loader.pictures import media_type
from lantern.loader.sources import decoded
from lantern.story.quoting import quoted
from lantern.story.source import Position
from lantern.story.spelling import normal

_FONTS = {"font/woff2": rb"wOF2", "font/woff": rb"wOFF", "font/otf": rb"OTTO", "font/ttf": rb"\0\x01\0\0|true"}
_TAKE_ADDRESSES = ("url", "src", "image", "image-set", "-webkit-image-set")
_WINDOWS_PATH = re.compile(r"""(?:url\(|["'])[^)"']*\\""")
_NO_FETCHING = "the page fetches nothing, so that it works anywhere and tells nobody who is reading"


def read_stylesheet(files: FileSystem, folder: Path, name: str, at: Position, reporter: Reporter) -> str:
    """`at` is where the adventure names it. What it gives is of no use if it has reported an error."""
    most = MOST_BYTES_IN_A_STYLESHEET
    try:
        content, _size = Assets(files, folder, "stylesheet", "style.css").read(name, Path(at.file), most, most)
    except AssetError as error:
        _report(reporter, at, error)
        return ""
    text = decoded(content)
    if text.startswith("{\\rtf") or "\0" in text:
        _report(reporter, at, AssetError(f"{quoted(name)} is not plain text", "save it as plain text, in UTF-8"))
        return ""
    reporter.sources.show(path := str(folder / name), text)
    # CSS closes whatever is open at the end of a file, and so would swallow the rules after a missing bracket.
    tokens = tinycss2.parse_component_value_list(f"{text}\n@end", skip_comments=True)
    last = tokens[-1] if tokens else ast.WhitespaceToken(1, 1, "")
    unclosed = None if isinstance(last, ast.AtKeywordToken) else Position(path, last.source_line, last.source_column)
    tokens = tokens if unclosed else tokens[:-2]
    faults = reporter.count
    inlined = _Inliner(files, folder, name, reporter).inlined(tokens)
    if reporter.count == faults and unclosed:
        _report(reporter, unclosed, AssetError("a bracket or a comment is open at the end of the file", "close it"))
    # An escape can stand for half a character, which no file can hold.
    return str(tinycss2.serialize(inlined)).encode(errors="replace").decode()


def _report(reporter: Reporter, at: Position, error: AssetError) -> None:
    reporter.report("limit" if error.past_limit else "bad-stylesheet", at, error.message, error.advice)


def _backslash_error() -> AssetError:
    advice = "put the file in the adventure's folder, and write its path with /, such as pictures/sky.png"
    return AssetError("this path has a backslash, which only Windows takes between folders", advice)


class _Inliner:
    def __init__(self, files: FileSystem, folder: Path, name: str, reporter: Reporter) -> None:
        self._assets = Assets(files, folder, "picture or font", "fonts/body.woff2")
        self._name, self._path, self._reporter = name, folder / name, reporter
        self._room = MOST_BYTES_IN_A_PICTURE
        self._refused_lines: set[int] = set()

    def inlined(self, tokens: Iterable[Any], depth: int = 0, strings_are_addresses: bool = False) -> list[Any]:
        kept = []
        for token in tokens:
            try:
                kept.append(self._token(token, depth, strings_are_addresses))
            except AssetError as error:
                at = Position(str(self._path), token.source_line, token.source_column)
                if at.line not in self._refused_lines:
                    _report(self._reporter, at, _backslash_error() if self._has_windows_path(at) else error)
                self._refused_lines.add(at.line)
        return kept

    def _has_windows_path(self, at: Position) -> bool:
        """By now CSS has read its backslashes as escapes."""
        return bool(_WINDOWS_PATH.match(self._reporter.sources.line(at), at.column - 1))

    def _token(self, token: Any, depth: int, strings_are_addresses: bool) -> Any:
        if depth > DEEPEST_NESTING:
            raise AssetError(f"brackets are nested more than {DEEPEST_NESTING} deep", "close them", past_limit=True)
        match token:
            case ast.AtKeywordToken(lower_value="import"):
                advice = "copy its rules here or, for a font, download its file and name that in `@font-face`"
                raise AssetError("a stylesheet cannot `@import` another", f"{advice}: {_NO_FETCHING}")
            case ast.LiteralToken(value="<") if depth == 0:
                raise AssetError("this is HTML, and a stylesheet holds only CSS", "remove the <style> tags")
            case ast.ParseError(kind="bad-url"):
                raise AssetError("this path has a space, a bracket or a quote in it", 'put it in quotes: url("...")')
            case ast.ParseError():
                raise AssetError(f"this is not CSS: {token.message.lower()}", "close each quote and bracket once")
            case ast.URLToken():
                return ast.FunctionBlock(token.source_line, token.source_column, "url", [self._address(token)])
            case ast.StringToken() if strings_are_addresses:
                return self._address(token)
            case ast.FunctionBlock():
                token.arguments = self.inlined(token.arguments, depth + 1, token.lower_name in _TAKE_ADDRESSES)
            case ast.CurlyBracketsBlock() | ast.ParenthesesBlock() | ast.SquareBracketsBlock():
                token.content = self.inlined(token.content, depth + 1)
        return token

    def _address(self, token: Any) -> Any:
        address = token.value.strip()
        if not address.lower().startswith(("data:", "#")):
            address = self._data_url(address)
        written = f'"{tinycss2.serializer.serialize_string_value(address)}"'
        return ast.StringToken(token.source_line, token.source_column, address, written)

    def _data_url(self, address: str) -> str:
        if ":" in address or address.startswith("//"):
            advice = f"save the file in the adventure's folder, and give its path: {_NO_FETCHING}"
            raise AssetError(f"a stylesheet cannot fetch {quoted(address)}", advice)
        # As in any stylesheet, a path starts from the stylesheet's own folder.
        here, typed = posixpath.dirname(self._name), normal(unquote(re.split("[?#]", address)[0]))
        name, most = posixpath.normpath(posixpath.join(here, typed)), MOST_BYTES_IN_A_PICTURE
        if meant := self._assets.elsewhere(name):
            advice = f"a path starts from the stylesheet's folder: write {quoted(posixpath.relpath(meant, here), 200)}"
            raise AssetError(f"there is no file {quoted(name)}", advice)
        content, size = self._assets.read(name, Path(), most if self._room >= 0 else 0, most)
        self._room -= size
        if self._room < 0:
            message = f"with this one, its pictures and fonts come to more than {most // 10**6} MB"
            raise AssetError(message, "make them smaller, or name each once", past_limit=True)
        if not (kind := media_type(content) or media_type(content, _FONTS)):
            message = f"{quoted(name)} is not a picture or a font that Lantern knows"
            raise AssetError(message, "use a PNG, JPEG or WebP, or a font in WOFF2, WOFF, TTF or OTF")
        return f"data:{kind};base64,{b64encode(content).decode()}"
