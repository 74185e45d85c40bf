"""Each message of the protocol that the server takes."""

from collections.abc import Callable
from itertools import islice
from typing import Any, TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from lantern.editor.completion import complete
from lantern.editor.fixes import fixes_for
from lantern.editor.hover import hover_at
from lantern.editor.messages import Messages, notice
from lantern.editor.navigation import definition_of, references_to, use_at
from lantern.editor.outline import outline_of, search
from lantern.editor.rename import rename, renameable_at
from lantern.editor.rename.refusal import RenameError
from lantern.editor.rename.unsaved import UnsavedFiles
from lantern.editor.server import Server, path_of
from lantern.editor.workspace import Document
from lantern.loader.sources import SourceSpan

T = TypeVar("T")

_MOST_FOUND = 500
_MOST_FIXED = 10
_WATCHED = "**/*.{yaml,yml,po,css,png,jpg,jpeg,webp}"

server = Server()
_unsaved = UnsavedFiles()


def _capability(path: str) -> Any:
    found: Any = server.client_capabilities
    for name in path.split("."):
        found = getattr(found, name, None)
    return found


def _has_versions() -> bool:
    return bool(_capability("workspace.workspace_edit.document_changes"))


async def _about(document: lsp.TextDocumentIdentifier, question: Callable[[Document, Messages], T]) -> T | None:
    """None for a file that is no adventure's."""

    def answer(now: Messages) -> T | None:
        found = server.adventures.document(path, now.buffers) if path else None
        return question(found, now) if found else None

    path = path_of(document.uri)
    try:
        return await server.ask(answer)
    except RenameError as error:
        raise JsonRpcException(notice(str(error)), lsp.LSPErrorCodes.RequestFailed) from None


@server.feature(lsp.INITIALIZED)
def _initialized(_params: lsp.InitializedParams) -> None:
    if _capability("workspace.did_change_watched_files.dynamic_registration"):
        options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
        watching = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(lsp.RegistrationParams([watching]))


@server.feature(lsp.SHUTDOWN)
def _shutdown(_params: None) -> None:
    server.stop()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: lsp.DidOpenTextDocumentParams) -> None:
    server.take(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: lsp.DidChangeTextDocumentParams) -> None:
    server.take(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: lsp.DidSaveTextDocumentParams) -> None:
    server.changed(afresh=True, saved=path_of(params.text_document.uri))


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    if path := path_of(params.text_document.uri):
        server.opened.pop(path, None)
        server.changed(afresh=True)


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
    """The editor tells of an open file's saving by itself."""
    for path in (path_of(change.uri) for change in params.changes):
        if path and path not in server.opened:
            server.changed(afresh=True, saved=path)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[" ", ".", "{", "[", "'"]))
async def _completion(params: lsp.CompletionParams) -> lsp.CompletionList | None:
    """It does not wait for a load that is under way: the names of a moment ago will do."""

    def answer(document: Document, now: Messages) -> lsp.CompletionList:
        offset = now.offset(document.path, params.position)
        completion = complete(document, offset, bool(params.context and params.context.trigger_character == " "))
        return now.completion(SourceSpan(str(document.path), completion.start, offset), completion)

    path, now = path_of(params.text_document.uri), server.now()
    if path and (document := server.adventures.document(path, now.buffers)):
        return answer(document, now)
    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
async def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    def answer(document: Document, now: Messages) -> lsp.Hover | None:
        span, notes = hover_at(document, now.offset(document.path, params.position))
        formats = _capability("text_document.hover.content_format") or ()
        return now.hover(span, notes, lsp.MarkupKind.Markdown in formats) if notes else None

    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
async def _definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    def answer(document: Document, now: Messages) -> lsp.Location | None:
        use = use_at(document, now.offset(document.path, params.position))
        span = definition_of(use.symbol, document.reading, now.buffers) if use else None
        return now.location(span) if span else None

    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
async def _references(params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    def answer(document: Document, now: Messages) -> list[lsp.Location]:
        if not (use := use_at(document, now.offset(document.path, params.position))):
            return []
        about = use.symbol, document.reading, now.buffers
        first = definition_of(*about) if params.context.include_declaration else None
        return [now.location(span) for span in (first, *references_to(*about)) if span]

    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def _outline(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol] | None:
    return await _about(params.text_document, lambda document, now: [*map(now.symbol, outline_of(document))])


@server.feature(lsp.WORKSPACE_SYMBOL)
async def _search(params: lsp.WorkspaceSymbolParams) -> list[lsp.SymbolInformation]:
    def answer(now: Messages) -> list[lsp.SymbolInformation]:
        readings = filter(None, (project.reading for project in server.adventures.projects.values()))
        found = (heading for reading in readings for heading in search(reading, now.buffers, params.query))
        return [*map(now.found_symbol, islice(found, _MOST_FOUND))]

    return await server.ask(answer)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
async def _fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction] | None:
    """For the lines asked about, since some editors send only where the cursor is."""

    def answer(document: Document, now: Messages) -> list[lsp.CodeAction]:
        start = now.offset(document.path, lsp.Position(params.range.start.line, 0))
        end = now.offset(document.path, lsp.Position(params.range.end.line, len(document.text)))
        findings = server.adventures.findings(now.buffers).get(document.path, ())
        return [
            lsp.CodeAction(
                fix.title,
                lsp.CodeActionKind.QuickFix,
                [now.diagnostic(finding)],
                fix.is_preferred,
                edit=now.edit([fix.edit], _has_versions()),
            )
            for finding in islice((it for it in findings if start <= it.span.start <= end), _MOST_FIXED)
            for fix in fixes_for(document, finding)
        ]

    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
async def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    def answer(document: Document, now: Messages) -> lsp.Range | None:
        use = renameable_at(document, now.offset(document.path, params.position))
        return now.range(use.span) if use else None

    return await _about(params.text_document, answer)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
async def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    def answer(document: Document, now: Messages) -> lsp.WorkspaceEdit:
        renaming = rename(document, now.offset(document.path, params.position), params.new_name)
        _unsaved.admit(renaming.edits, renaming.symbol, document)
        notices.extend(renaming.notices)
        return now.edit(renaming.edits, _has_versions())

    notices: list[str] = []
    server.changed(afresh=True)  # A file that nobody has told of may use the name too.
    edit = await _about(params.text_document, answer)
    if notices:
        server.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Warning, notice(" ".join(notices[:5]))))
    return edit
