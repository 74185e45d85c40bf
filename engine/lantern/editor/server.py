"""Keeps up with the editor's text, and with what is wrong in it.

One thread loads and answers, in the order asked. The event loop stays free for typing and completion.
"""

import asyncio
import gc
import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from lantern.editor.buffers import Buffers
from lantern.editor.messages import LEFT_OUT, SOURCE, Messages, notice
from lantern.editor.proving import prove
from lantern.editor.workspace import Workspace, is_left_out

T = TypeVar("T")

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
"""An editor may hold half an emoji, and saves it as U+FFFD."""

_log = logging.getLogger(__name__)
# A refusal is an answer, which pygls would log as a crash.
logging.getLogger("pygls.protocol.json_rpc").addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], JsonRpcException))
)


def path_of(uri: str) -> Path | None:
    """None for a buffer that has never had a name, or for an old version from git."""
    path = to_fs_path(uri)
    return Path(path) if path and "\0" not in path else None


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls would apply a change at the wrong line after a form feed or U+2028.
        super().__init__(SOURCE, version("cold-lantern"), lsp.TextDocumentSyncKind.Full)
        self.adventures = Workspace()
        self.opened: dict[Path, lsp.TextDocumentItem] = {}
        self._worker = ThreadPoolExecutor(1)
        self._is_stale = self._is_afresh = False
        self._saved: set[Path] = set()
        self._checking: asyncio.Task[None] | None = None
        self._proving: dict[Path, asyncio.Task[str]] = {}
        self._showing: set[asyncio.Task[None]] = set()
        self._published: dict[Path, lsp.PublishDiagnosticsParams] = {}

    def report_server_error(self, error: Exception, source: object) -> None:
        """pygls would send it to the editor, and do so again and again if the error is that the editor has gone."""
        _log.error("%s", error)

    def take(self, uri: str) -> None:
        """A text that pygls has just been sent."""
        if path := path_of(uri):
            document, is_new = self.workspace.get_text_document(uri), path not in self.opened
            text = _HALF_A_PAIR.sub("\ufffd", document.source)
            self.opened[path] = lsp.TextDocumentItem(uri, "yaml", document.version or 0, text)
            self.changed(afresh=is_new)

    def now(self) -> Messages:
        buffers = Buffers({path: item.text for path, item in self.opened.items()})
        return Messages(buffers, self.opened, self.workspace.position_encoding or lsp.PositionEncodingKind.Utf16)

    async def ask(self, question: Callable[[Messages], T]) -> T:
        """Once the text that the editor had when it asked has been loaded."""
        now, afresh = self.now(), self._is_afresh
        self._is_afresh = False

        def answer() -> T:
            self.adventures.refresh(now.buffers, afresh)
            return question(now)

        try:
            return await asyncio.wrap_future(self._worker.submit(answer))
        except asyncio.CancelledError:
            self._is_afresh |= afresh
            raise

    def changed(self, afresh: bool = False, saved: Path | None = None) -> None:
        """Edits that come during a check are taken together by the next."""
        self._is_stale = True
        self._is_afresh |= afresh
        self._saved.update([saved] if saved else ())
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())

    def stop(self) -> None:
        for task in filter(None, (self._checking, *self._showing, *self._proving.values())):
            task.cancel()

    async def _check(self) -> None:
        while self._is_stale:
            self._is_stale, saved, self._saved = False, self._saved, set()
            try:
                self._publish(await self.ask(self._diagnostics))
            except Exception:
                _log.exception("A check failed")
            self._start_proofs(saved)
            # Each load leaves the last as garbage. Several at once would hold up a completion.
            self._worker.submit(gc.collect)

    def _diagnostics(self, now: Messages) -> dict[Path, lsp.PublishDiagnosticsParams]:
        found = {path: [*map(now.diagnostic, own)] for path, own in self.adventures.findings(now.buffers).items()}
        for path in now.buffers.open:
            if document := self.adventures.document(path, now.buffers):
                found.setdefault(path, [LEFT_OUT] if is_left_out(document) else [])
        return {
            path: lsp.PublishDiagnosticsParams(now.uri(path), own, now.version(path)) for path, own in found.items()
        }

    def _publish(self, found: dict[Path, lsp.PublishDiagnosticsParams]) -> None:
        for path, earlier in self._published.items():
            if path not in found and earlier.diagnostics:
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(earlier.uri, []))
        for path, params in found.items():
            if params != self._published.get(path):
                self.text_document_publish_diagnostics(params)
        self._published = found

    def _start_proofs(self, saved: set[Path]) -> None:
        """Of each adventure that is newly opened, or has one of those files."""
        projects, homes = self.adventures.projects, self.adventures.homes
        for main, task in [*self._proving.items()]:
            is_own = (homes[it].main == main if it in homes else it.is_relative_to(main.parent) for it in saved)
            if main not in projects or any(is_own):
                task.cancel()
                del self._proving[main]
        for main in projects.keys() - self._proving.keys():
            if main.is_file():
                self._proving[main] = proof = asyncio.create_task(self._prove(main))
                if (window := self.client_capabilities.window) and window.work_done_progress:
                    self._showing.add(showing := asyncio.create_task(self._show_progress(proof)))
                    showing.add_done_callback(self._showing.discard)

    async def _prove(self, main: Path) -> str:
        try:
            verdict, findings = await prove(main)
            self.window_log_message(lsp.LogMessageParams(lsp.MessageType.Info, verdict))
        except OSError as error:
            verdict, findings = "", []
            self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Error, notice(f"Lantern: {error}")))
        self._worker.submit(lambda: self.adventures.proofs.update({main: findings}))
        self.changed()
        return verdict.partition("\n")[0].rpartition("; ")[2]

    async def _show_progress(self, proof: asyncio.Task[str]) -> None:
        """It outlasts a proof that is stopped, since the editor's spinner turns until it is told of an end."""
        with suppress(JsonRpcException):
            await self.work_done_progress.create_async(token := str(uuid4()))
            self.work_done_progress.begin(token, lsp.WorkDoneProgressBegin("Proving"))
            await asyncio.wait([proof])
            self.work_done_progress.end(
                token, lsp.WorkDoneProgressEnd(message="" if proof.cancelled() else proof.result())
            )
