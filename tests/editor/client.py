"""An editor, as far as the server can tell. It counts positions for itself, so that it can catch the server out."""

import asyncio
import re
import sys

from lsprotocol import types as lsp
from pygls.protocol import default_converter
from pygls.uris import from_fs_path, to_fs_path
from pytest_lsp import ClientServerConfig, LanguageClient
from pytest_lsp.client import DEFAULT_CLIENT_FEATURES, register_lsp_features

CURSOR = "‸"
_PATIENCE = 120
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def _make_client():
    client = LanguageClient(converter_factory=default_converter)
    client.published, client.encoding = {}, "utf-16"

    def published(params):
        client.published[params.uri] = params

    own = {lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: published, lsp.CLIENT_REGISTER_CAPABILITY: lambda params: None}
    register_lsp_features(client, DEFAULT_CLIENT_FEATURES | own)
    return client


CONFIG = ClientServerConfig([sys.executable, "-m", "lantern", "lsp"], client_factory=_make_client)


async def begin(client, capabilities):
    result = await client.initialize_session(lsp.InitializeParams(capabilities))
    client.encoding = result.capabilities.position_encoding


async def until(condition):
    async with asyncio.timeout(_PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


class Editor:
    """Files go by their paths from its folder."""

    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.texts, self.versions = {}, {}

    def uri(self, name):
        return from_fs_path(str(self.folder / name))

    def name(self, uri):
        return to_fs_path(uri).removeprefix(f"{self.folder}/")

    def text(self, name):
        return self.texts[name] if name in self.texts else (self.folder / name).read_bytes().decode("utf-8-sig")

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(text.encode())

    def type(self, name, text=None):
        """Opens it if need be."""
        text = self.text(name) if text is None else text
        version = self.versions[name] = self.versions.get(name, 0) + 1
        if name in self.texts:
            document = lsp.VersionedTextDocumentIdentifier(version, self.uri(name))
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        else:
            item = lsp.TextDocumentItem(self.uri(name), "yaml", version, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        self.texts[name] = text

    def replace(self, name, old, new):
        assert old in self.text(name)
        self.type(name, self.text(name).replace(old, new, 1))

    def document(self, name):
        return lsp.TextDocumentIdentifier(self.uri(name))

    def save(self):
        self.write(self.texts)
        for name in self.texts:
            self.client.text_document_did_save(lsp.DidSaveTextDocumentParams(self.document(name)))

    def close(self):
        for name in self.texts:
            self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(self.document(name)))
        self.texts.clear()

    def _lines(self, name):
        return re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", self.text(name))

    def position(self, name, offset):
        codec, unit = _CODECS[self.client.encoding]
        *above, line = re.split(r"\r\n|\r|\n", self.text(name)[:offset])
        return lsp.Position(len(above), len(line.encode(codec, "replace")) // unit)

    def offset(self, name, position):
        codec, unit = _CODECS[self.client.encoding]
        lines = self._lines(name)
        before = lines[position.line].encode(codec)[: position.character * unit].decode(codec)
        return sum(map(len, lines[: position.line])) + len(before)

    def within(self, name, span):
        return self.text(name)[self.offset(name, span.start) : self.offset(name, span.end)]

    def at(self, name, marked):
        """`marked` is some of the file's text, with the cursor in it. Or it is an offset."""
        if name not in self.texts:
            self.type(name)
        if isinstance(marked, str):
            marked = self.text(name).index(marked.replace(CURSOR, "")) + marked.index(CURSOR)
        return {"text_document": self.document(name), "position": self.position(name, marked)}

    def apply(self, edit):
        changes = edit.changes or {it.text_document.uri: it.edits for it in edit.document_changes or ()}
        for change in edit.document_changes or ():
            name = self.name(change.text_document.uri)
            assert change.text_document.version == (self.versions[name] if name in self.texts else None)
        for uri, edits in changes.items():
            text = self.text(name := self.name(uri))
            for each in reversed(edits):
                start, end = (self.offset(name, it) for it in (each.range.start, each.range.end))
                text = text[:start] + each.new_text + text[end:]
            self.type(name, text)

    def published(self, name):
        params = self.client.published.get(self.uri(name))
        return params.diagnostics if params else []

    async def settled(self, name):
        """Waits for the diagnostics of that file as it now is, and of all that was checked with it."""
        uri = self.uri(name)
        await until(lambda: uri in self.client.published and self.client.published[uri].version == self.versions[name])
        await self.client.workspace_symbol_async(lsp.WorkspaceSymbolParams("?"))

    def faults(self, name):
        return [(it.code, self.within(name, it.range)) for it in self.published(name)]

    def places(self, locations):
        return [
            f"{(name := self.name(it.uri))}:{it.range.start.line + 1} {self.within(name, it.range)}" for it in locations
        ]

    async def complete(self, name, marked):
        found = await self.client.text_document_completion_async(lsp.CompletionParams(**self.at(name, marked)))
        return {item.label: item for item in found.items} if found else {}

    async def hover(self, name, marked):
        found = await self.client.text_document_hover_async(lsp.HoverParams(**self.at(name, marked)))
        return found and found.contents.value

    async def definition(self, name, marked):
        found = await self.client.text_document_definition_async(lsp.DefinitionParams(**self.at(name, marked)))
        return found and self.places([found])[0]

    async def references(self, name, marked):
        params = lsp.ReferenceParams(lsp.ReferenceContext(True), **self.at(name, marked))
        return self.places(await self.client.text_document_references_async(params) or ())

    async def outline(self, name):
        return await self.client.text_document_document_symbol_async(lsp.DocumentSymbolParams(self.document(name)))

    async def fixes(self, name, marked):
        position = self.at(name, marked)["position"]
        params = lsp.CodeActionParams(self.document(name), lsp.Range(position, position), lsp.CodeActionContext([]))
        return {it.title: it.edit for it in await self.client.text_document_code_action_async(params) or ()}

    async def rename(self, name, marked, new):
        self.apply(
            await self.client.text_document_rename_async(lsp.RenameParams(new_name=new, **self.at(name, marked)))
        )
