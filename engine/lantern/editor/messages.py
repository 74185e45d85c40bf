"""The protocol's form of each answer."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import from_fs_path

from lantern.editor.buffers import Buffers
from lantern.editor.completion import Completion
from lantern.editor.findings import Finding
from lantern.editor.hover import Note
from lantern.editor.outline import Heading
from lantern.editor.text import Edit, Lines
from lantern.loader.sources import SourceSpan
from lantern.story.text import printable

SOURCE = "lantern"
LEFT_OUT = lsp.Diagnostic(
    lsp.Range(lsp.Position(0, 0), lsp.Position(1, 0)),
    "this file is no part of the adventure, so it is not checked\nadd it to `include` in the main file",
    lsp.DiagnosticSeverity.Information,
    source=SOURCE,
)

_COMPLETIONS = {
    "key": lsp.CompletionItemKind.Property,
    "word": lsp.CompletionItemKind.Keyword,
    "name": lsp.CompletionItemKind.Reference,
    "variable": lsp.CompletionItemKind.Variable,
}
_SYMBOLS = {
    "section": lsp.SymbolKind.Namespace,
    "scene": lsp.SymbolKind.Class,
    "routine": lsp.SymbolKind.Function,
    "ending": lsp.SymbolKind.Constant,
    **dict.fromkeys(("variable", "clock", "condition"), lsp.SymbolKind.Variable),
    **dict.fromkeys(("choice", "shared choice", "card"), lsp.SymbolKind.Method),
}
_LONGEST_DETAIL = 120


def notice(text: str) -> str:
    """VS Code makes a link of `[words](address)` in any message."""
    return printable(text).replace("](", "] (")


class Messages:
    """For the files as they are at one moment."""

    def __init__(self, buffers: Buffers, opened: Mapping[Path, lsp.TextDocumentItem], encoding: str) -> None:
        self.buffers, self._opened, self._encoding = buffers, dict(opened), encoding
        self._lines: dict[str, Lines] = {}

    def uri(self, path: Path | str) -> str:
        opened = self._opened.get(Path(path))
        return opened.uri if opened else from_fs_path(str(path)) or ""

    def version(self, path: Path | str) -> int | None:
        opened = self._opened.get(Path(path))
        return opened.version if opened else None

    def _lines_of(self, file: str) -> Lines:
        if file not in self._lines:
            text = self.buffers.open.get(Path(file))
            self._lines[file] = Lines(self.buffers.text(file) if text is None else text, self._encoding)
        return self._lines[file]

    def offset(self, path: Path, position: lsp.Position) -> int:
        return self._lines_of(str(path)).offset(position.line, position.character)

    def range(self, span: SourceSpan) -> lsp.Range:
        lines = self._lines_of(span.file)
        return lsp.Range(lsp.Position(*lines.position(span.start)), lsp.Position(*lines.position(span.end)))

    def location(self, span: SourceSpan) -> lsp.Location:
        return lsp.Location(self.uri(span.file), self.range(span))

    def diagnostic(self, finding: Finding) -> lsp.Diagnostic:
        found = finding.diagnostic
        return lsp.Diagnostic(
            self.range(finding.span),
            printable(f"{found.message}\n{found.help}".strip()),
            lsp.DiagnosticSeverity.Error if found.severity == "error" else lsp.DiagnosticSeverity.Warning,
            found.code,
            source=SOURCE,
        )

    def edit(self, edits: Iterable[Edit], has_versions: bool) -> lsp.WorkspaceEdit:
        """With versions, an editor refuses it if the text has changed in the meantime."""
        by_file: dict[str, list[lsp.TextEdit]] = {}
        for edit in sorted(edits):
            by_file.setdefault(edit.span.file, []).append(lsp.TextEdit(self.range(edit.span), edit.text))
        if not has_versions:
            return lsp.WorkspaceEdit(changes={self.uri(file): own for file, own in by_file.items()})
        return lsp.WorkspaceEdit(
            document_changes=[
                lsp.TextDocumentEdit(
                    lsp.OptionalVersionedTextDocumentIdentifier(self.uri(file), self.version(file)), own
                )
                for file, own in by_file.items()
            ]
        )

    def completion(self, span: SourceSpan, completion: Completion) -> lsp.CompletionList:
        typed = self.range(span)
        items = [
            lsp.CompletionItem(
                it.label,
                kind=_COMPLETIONS[it.kind],
                detail=it.detail[:_LONGEST_DETAIL] or None,
                documentation=it.meaning or None,
                sort_text=f"{rank:03}",
                text_edit=lsp.TextEdit(typed, it.label + it.after),
            )
            for rank, it in enumerate(completion.candidates)
        ]
        return lsp.CompletionList(is_incomplete=True, items=items)

    def hover(self, span: SourceSpan, notes: Iterable[Note], has_markdown: bool) -> lsp.Hover:
        text = "\n\n".join(_fenced(note) if has_markdown and note.language else note.text for note in notes)
        kind = lsp.MarkupKind.Markdown if has_markdown else lsp.MarkupKind.PlainText
        return lsp.Hover(lsp.MarkupContent(kind, text), self.range(span))

    def symbol(self, heading: Heading) -> lsp.DocumentSymbol:
        return lsp.DocumentSymbol(
            heading.name,
            _SYMBOLS.get(heading.kind, lsp.SymbolKind.Object),
            self.range(SourceSpan(heading.span.file, heading.span.start, heading.end)),
            self.range(heading.span),
            heading.detail[:_LONGEST_DETAIL] or None,
            children=[*map(self.symbol, heading.children)],
        )

    def found_symbol(self, heading: Heading) -> lsp.SymbolInformation:
        kind, name = _SYMBOLS.get(heading.kind, lsp.SymbolKind.Object), heading.name
        # Editors filter by the name, so a title has to be in it to be found.
        shown = f"{name} ({heading.detail[:_LONGEST_DETAIL]})" if heading.detail else name
        return lsp.SymbolInformation(self.location(heading.span), shown, kind, container_name=heading.kind)


def _fenced(note: Note) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", note.text))])
    return f"{fence}{note.language}\n{note.text}\n{fence}"
