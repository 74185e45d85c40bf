"""No text ends the server, or has it write."""

import json
import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol import types as lsp
from pygls.uris import from_fs_path

from lantern.editor.buffers import Buffers
from lantern.editor.completion import complete
from lantern.editor.fixes import fixes_for
from lantern.editor.hover import hover_at
from lantern.editor.messages import notice
from lantern.editor.navigation import references_to, use_at
from lantern.editor.outline import outline_of, search
from lantern.editor.rename import rename
from lantern.editor.rename.refusal import RenameError
from lantern.editor.text import Lines, Shift
from lantern.editor.workspace import Workspace
from lantern.loader.locating import bundled_adventures
from lantern.loader.sources import SourceSpan
from tests.editor.client import CONFIG
from tests.editor.inn import BAR, CELLAR, FRENCH, INN

_SCRAPS = [
    *"{}[]:,-#'\"|>&*!\\.\n\r\t\0 ",
    "\n  ",
    ": ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "🍺",
    "e\u0301",
    "\u2028",
]
_SCRAPS += ["\ufeff", "---\n", "gold", "lamp", "cellar", "renamed: ", "1"]


def damaged(text, chance):
    at = chance.randrange(len(text) + 1)
    added = "".join(chance.choices(_SCRAPS, k=chance.choice((0, 1, 1, 2))))
    return text[:at] + added + text[at + chance.choice((0, 0, 1, 3, 30)) :], at


def ask_everything(workspace, buffers, path, offset):
    """Gives each span that it is answered with."""
    findings = workspace.findings(buffers)
    yield from (it.span for own in findings.values() for it in own)
    if not (document := workspace.document(path, buffers)):
        return
    yield SourceSpan(str(path), complete(document, offset).start, offset)
    yield hover_at(document, offset)[0]
    yield from (it.span for it in (*outline_of(document), *search(document.reading, buffers, "")))
    yield from (fix.edit.span for it in findings.get(path, ())[:3] for fix in fixes_for(document, it))
    if use := use_at(document, offset):
        yield from references_to(use.symbol, document.reading, buffers)
        try:
            yield from (it.span for it in rename(document, offset, "other").edits)
        except RenameError:
            return


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_every_question_has_an_answer_whatever_is_typed(tmp_path, seed):
    chance, workspace = Random(seed), Workspace()
    whole = {tmp_path / name: text for name, text in INN.items()}
    workspace.refresh(Buffers(whole), afresh=True)
    for _ in range(12):
        texts = dict(whole)
        for _ in range(4):
            path = chance.choice([*texts])
            texts[path], at = damaged(texts[path], chance)
            workspace.refresh(buffers := Buffers(texts), afresh=chance.random() < 0.2)
            for offset in (at, chance.randrange(len(texts[path]) + 1)):
                for span in ask_everything(workspace, buffers, path, min(offset, len(buffers.text(path)))):
                    assert 0 <= span.start <= span.end <= len(buffers.text(span.file))
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        pytest.param("scenes:\n  a: " + "[" * 100_000, "limit", id="deep"),
        pytest.param("#" * 20_000_001, "limit", id="large", marks=pytest.mark.slow),
        pytest.param("scenes:\n  a: \ud800\n", "wrong-type", id="half an emoji"),
        pytest.param("\0" * 100, "yaml-syntax", id="binary"),
        pytest.param("", "empty-file", id="empty"),
    ],
)
async def test_the_server_outlives_text_that_it_cannot_read(editor, text, code):
    editor.type(CELLAR, text)
    await editor.settled(CELLAR)
    assert [it.code for it in editor.published(CELLAR)] == [code]
    await editor.complete(CELLAR, len(text))
    await editor.hover(CELLAR, len(text))
    assert await editor.definition(BAR, "[‸lamp]")
    assert {name: (editor.folder / name).read_text() for name in INN} == INN


async def test_a_place_that_is_not_there_gets_an_empty_answer(editor):
    editor.type(BAR)
    editor.type(FRENCH)
    for uri in (editor.uri(BAR), editor.uri(FRENCH), editor.uri("never opened.yaml"), "untitled:1", "file:///a%00b"):
        params = lsp.HoverParams(lsp.TextDocumentIdentifier(uri), lsp.Position(10**6, 10**6))
        assert await editor.client.text_document_hover_async(params) is None


@pytest.mark.parametrize("farewell", [[], [{"id": 2, "method": "shutdown"}, {"method": "exit"}]], ids=["gone", "told"])
@pytest.mark.slow
def test_the_server_and_its_proof_end_with_the_editor(farewell):
    """The proof shares the server's stderr, which is read to its end only once both have gone."""
    main = bundled_adventures()["the_shore"] / "adventure.yaml"
    item = {"uri": from_fs_path(str(main)), "languageId": "yaml", "version": 1, "text": main.read_text()}

    def framed(*messages):
        bodies = (json.dumps({"jsonrpc": "2.0", **it}).encode() for it in messages)
        return b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(CONFIG.server_command, **pipes, bufsize=0) as server:
        server.stdin.write(framed({"id": 1, "method": "initialize", "params": {"capabilities": {}}}))
        server.stdin.write(framed({"method": "textDocument/didOpen", "params": {"textDocument": item}}))
        heard = b""
        while b"publishDiagnostics" not in heard:
            heard += server.stdout.read(4096) or pytest.fail("the server ended")
        assert (server.communicate(framed(*farewell))[1], server.returncode) == (b"", 0)


def test_without_its_extra_the_command_says_what_to_install(lantern, monkeypatch):
    monkeypatch.setattr("lantern.cli.lsp.find_spec", lambda name: None)
    result = lantern("lsp")
    assert (result.status, "[author]" in result.err) == (2, True)


def test_an_authors_words_make_no_link_in_a_message():
    assert notice("Mend [a](command:quit)\x1b.yaml") == "Mend [a] (command:quit).yaml"


_TEXTS = st.text("ab\n\r é🍺\u2028", max_size=12)


@given(_TEXTS, st.sampled_from(["utf-8", "utf-16", "utf-32"]), st.sampled_from(["", "\ufeff"]))
def test_every_offset_has_a_position_that_leads_back_to_it(text, encoding, mark):
    lines = Lines(mark + text, encoding)
    offsets = [at for at in range(len(text) + 1) if text[max(0, at - 1) : at + 1] != "\r\n" or at == 0]
    assert [lines.offset(*lines.position(at)) for at in offsets] == offsets


@given(_TEXTS, _TEXTS, _TEXTS)
def test_a_span_follows_its_words_past_an_edit(before, old, new):
    then, now = f"<{before}{old}>", f"<{before}{new}>"
    shift = Shift(then, now)
    assert shift.span(SourceSpan("", 0, 1)) == SourceSpan("", 0, 1)
    assert shift.span(SourceSpan("", len(then) - 1, len(then))) == SourceSpan("", len(now) - 1, len(now))
