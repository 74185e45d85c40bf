import pytest
import pytest_lsp
from lsprotocol import types as lsp

from tests.editor.client import CONFIG, Editor, begin, until
from tests.editor.inn import BAR, CELLAR, FRENCH, INN, MAIN, PLAN, WALKTHROUGH


async def test_unsaved_text_is_checked_across_files(editor):
    editor.replace(CELLAR, "  cellar:", "  vault:")
    await editor.settled(CELLAR)
    assert editor.faults(BAR) == [("unknown-scene", "cellar"), ("unknown-scene", "visited.cellar")]
    editor.replace(CELLAR, "  vault:", "  cellar:")
    await editor.settled(CELLAR)
    assert editor.faults(BAR) == editor.faults(CELLAR) == []


async def test_closing_without_saving_takes_the_faults_away(editor):
    editor.replace(CELLAR, "  cellar:", "  vault:")
    await editor.settled(CELLAR)
    assert editor.published(BAR)
    editor.close()
    await until(lambda: not editor.published(BAR))


async def test_a_file_that_was_never_saved_is_included(editor):
    editor.replace(BAR, "goto: cellar", "goto: attic")
    editor.type("acts/attic.yaml", "scenes:\n  attic: {goto: cellr}\n")
    await editor.settled("acts/attic.yaml")
    assert (editor.faults(BAR), editor.faults("acts/attic.yaml")) == ([], [("unknown-scene", "cellr")])


@pytest.mark.parametrize("broken", [MAIN, CELLAR])
@pytest.mark.parametrize("damage", ["{[\n", "x\n\x01"])
async def test_the_rest_is_still_checked_while_one_file_does_not_parse(editor, broken, damage):
    editor.type(broken, damage + INN[broken])
    editor.replace(BAR, "add: {gold", "add: {glod")
    await editor.settled(BAR)
    assert {code for code, _ in editor.faults(broken)} == {"yaml-syntax"}
    assert editor.faults(BAR) == [("unknown-name", "glod")]
    assert "cellar" in await editor.complete(BAR, "goto: ‸cellar")
    assert await editor.definition(BAR, "goto: ‸cellar") == f"{CELLAR}:{3 + (broken == CELLAR)} cellar"
    assert await editor.definition(BAR, "set: {‸mood") == f"{MAIN}:{11 + (broken == MAIN)} mood"


async def test_a_scene_with_a_broken_line_is_still_known(editor):
    editor.replace(CELLAR, "    reset:", "    go\n    reset:")
    await editor.settled(CELLAR)
    assert (editor.faults(CELLAR), editor.faults(BAR)) == ([("yaml-syntax", "go")], [])
    assert await editor.definition(CELLAR, "goto: b‸ar") == f"{BAR}:2 bar"
    assert f"{CELLAR}:10 lamp" in await editor.references(MAIN, "‸lamp")
    assert [it.name for it in (await editor.outline(CELLAR))[0].children] == ["cellar"]


async def test_the_proof_comes_on_saving_and_follows_later_edits(editor):
    editor.replace(CELLAR, "label: Go up,", "label: Go up, once: true,")
    await editor.settled(CELLAR)
    assert editor.faults(CELLAR) == []
    editor.save()
    await until(lambda: editor.published(CELLAR))
    assert editor.faults(CELLAR) == [("soft-lock", "cellar")]
    editor.replace(CELLAR, "scenes:", "# 🕯️\nscenes:")
    await editor.settled(CELLAR)
    assert editor.faults(CELLAR) == [("soft-lock", "cellar")]
    editor.replace(CELLAR, " once: true,", "")
    await editor.settled(CELLAR)
    assert editor.faults(CELLAR) == [("soft-lock", "cellar")]
    editor.save()
    await until(lambda: not editor.published(CELLAR))
    assert "proved: no player can get stuck" in editor.client.log_messages[-1].message


async def test_progress_ends_for_every_proof_even_one_that_is_stopped(editor):
    editor.type(BAR)
    reports = editor.client.progress_reports
    for _ in range(3):
        editor.save()
        await editor.settled(BAR)
    await until(lambda: reports and all(own[1:] for own in reports.values()) and [*reports.values()][-1][-1].message)
    assert [*reports.values()][-1][-1].message == "proved: no player can get stuck"


async def test_a_translation_is_checked_with_the_proof(editor):
    editor.write({FRENCH: INN[FRENCH].replace("Vous avez {gold}", "Vous avez {or_}")})
    editor.type(BAR)
    await until(lambda: editor.published(FRENCH))
    assert editor.faults(FRENCH) == [("unknown-name", "{or_}")]


async def test_a_change_made_by_another_program_is_seen(editor):
    editor.type(BAR)
    await editor.settled(BAR)
    (editor.folder / CELLAR).unlink()
    event = lsp.FileEvent(editor.uri(CELLAR), lsp.FileChangeType.Deleted)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([event]))
    await until(lambda: ("unknown-scene", "cellar") in editor.faults(BAR))


async def test_walkthroughs_and_plans_are_checked(editor):
    editor.replace(WALKTHROUGH, "scene: cellar", "scene: celar")
    editor.replace(PLAN, "gold >", "glod >")
    await editor.settled(PLAN)
    assert (editor.faults(WALKTHROUGH), editor.faults(PLAN)) == (
        [("unknown-scene", "celar")],
        [("unknown-name", "glod")],
    )


async def test_a_warning_can_be_allowed_as_on_the_command_line(editor):
    editor.replace(MAIN, "vars:\n", "vars:\n  spare: false\n  kept: false  # lantern: allow unused-variable\n")
    await editor.settled(MAIN)
    assert editor.faults(MAIN) == [("unused-variable", "spare")]
    assert editor.published(MAIN)[0].severity == lsp.DiagnosticSeverity.Warning


async def test_a_file_that_is_not_included_says_so_until_it_is(editor):
    editor.type("extra.yaml", "scenes:\n  yard: {goto: nowhere}\n")
    await editor.settled("extra.yaml")
    assert "add it to `include`" in editor.published("extra.yaml")[0].message
    editor.replace(MAIN, "include: [", "include: [extra.yaml, ")
    await editor.settled(MAIN)
    assert editor.faults("extra.yaml") == [("unknown-scene", "nowhere")]


async def test_an_adventure_may_be_one_file_of_any_name(editor):
    editor.write({"../loose/tale.yml": INN[MAIN], "../loose/acts/bar.yaml": INN[BAR]})
    editor.folder = editor.folder.parent / "loose"
    editor.type(BAR)
    await editor.settled(BAR)
    assert ("unknown-scene", "cellar") in editor.faults(BAR)


async def test_other_programs_yaml_is_left_alone(editor):
    editor.folder = editor.folder.parent
    editor.type("compose.yaml", "start: now\nservices: {web: [\n")
    assert await editor.complete("compose.yaml", "‸start") == {}
    assert await editor.hover("compose.yaml", "st‸art") is None
    assert editor.uri("compose.yaml") not in editor.client.published


_AWKWARD = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mark": lambda text: "\ufeff" + text.replace("scenes:\n  bar:", "scenes:  # 🍺\n  bar:"),
    "accents apart": lambda text: text.replace("Take the lamp", "Cafe\u0301 e\u0301teint"),
    "yaml's own breaks": lambda text: text.replace("🍺🍺", "🍺\u2028     🍺\x85     "),
}


@pytest.mark.parametrize("saved_as", _AWKWARD.values(), ids=_AWKWARD)
async def test_positions_are_right_however_the_text_is_written(editor, saved_as):
    await _check_positions(editor, saved_as)


async def _check_positions(editor, saved_as):
    editor.type(BAR, saved_as(INN[BAR].replace("goto: cellar", "goto: celar").replace("{gold}", "{glod}")))
    await editor.settled(BAR)
    assert editor.faults(BAR) == [("unknown-name", "{glod}"), ("unknown-scene", "celar")]
    editor.apply((await editor.fixes(BAR, "goto: ‸celar"))['Change to "cellar"'])
    editor.apply((await editor.fixes(BAR, "{gl‸od}"))['Change to "gold"'])
    assert await editor.definition(BAR, "[lamp‸]") == f"{MAIN}:13 lamp"
    await editor.rename(BAR, "goto: cellar‸", "vault")
    assert editor.text(BAR) == saved_as(INN[BAR].replace("goto: cellar", "goto: vault").replace(".cellar", ".vault"))


@pytest_lsp.fixture(config=CONFIG)
async def neovim(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("neovim@v0.11.0")
    capabilities.workspace.workspace_edit = capabilities.text_document.hover = None
    await begin(lsp_client, capabilities)
    yield
    await lsp_client.shutdown_session()


async def test_an_editor_may_count_in_bytes_and_know_less_of_the_protocol(neovim, tmp_path):
    editor = Editor(neovim, tmp_path)
    editor.write(INN)
    assert neovim.encoding == "utf-8"
    await _check_positions(editor, _AWKWARD["crlf"])
    assert (await editor.hover(BAR, "[‸lamp]")).startswith("# item")
