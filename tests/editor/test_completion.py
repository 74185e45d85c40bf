import pytest
from lsprotocol import types as lsp

from lantern.editor.buffers import Buffers
from lantern.editor.completion import complete
from lantern.editor.workspace import Workspace
from tests.editor.client import CURSOR
from tests.editor.inn import BAR, CELLAR, INN, MAIN, PLAN, WALKTHROUGH


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    """What is offered at the cursor, when those lines are added to a file."""
    folder, workspace = tmp_path_factory.mktemp("inn"), Workspace()
    buffers = Buffers({folder / name: text for name, text in INN.items()})
    workspace.refresh(buffers, afresh=True)

    def offered(lines, file=CELLAR):
        text = INN[file] + lines
        document = workspace.document(folder / file, buffers.with_texts({folder / file: text.replace(CURSOR, "")}))
        return [it.label for it in complete(document, text.index(CURSOR)).candidates]

    return offered


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("lines", "some", "none"),
    [
        ("‸", "vars decks", "scenes title goto"),
        ("    ‸", "goto text test", "title reset choices label"),
        ("    go‸\n    text: x", "goto", "text"),
        ("      new:\n        ‸", "label once cost goto", "title"),
        ("      new: {label: x, ‸}", "once goto", "label"),
        ("      new: {label: x,\n        test: {‸", "skill success", "goto"),
        ("    steps:\n      - ‸", "call roll", "label"),
        ("    steps:\n    - text: x\n      ‸", "goto", "text"),
        ("    branch:\n      - goto: bar\n      - text: x\n        ‸", "if goto", "text"),
        ("    goto: ‸", "bar cellar", "home gold"),
        ('    goto: "ce‸', "cellar", "home"),
        ("    end: ‸", "home crew_lost", "bar"),
        ("    give: [lamp, ‸", "lamp", "gold"),
        ("    take:\n      - ‸", "lamp", "gold"),
        ("    set: {‸", "gold mood", "lamp"),
        ("    add:\n      ‸", "gold", "lamp"),
        ("    set: {mood: ‸}", "calm cross", "gold"),
        ("    set: {gold: gold + ‸}", "gold credits", "calm"),
        ("    test: {skill: ‸", "recon", "gold"),
        ("    test: {who: ‸", "kit jo actor", "gold"),
        ("    pick: ‸", "kit", "label"),
        ("    roll: {dice: 2D6 + ‸", "gold", "lamp"),
        ("      new: {once: ‸", "true false", "gold"),
        ("      new:\n        if: not ‸", "gold has visited kit anyone", "lamp"),
        ("      new:\n        if: gold > 1 and has.‸", "lamp", "gold"),
        ("      new:\n        if: visited.c‸", "cellar", "lamp"),
        ("      new:\n        if: crew.‸", "kit size", "gold"),
        ("      new:\n        if: kit.‸", "here skill", "gold"),
        ("      new:\n        if: actor.skill.‸", "recon", "here"),
        ("      new:\n        if: mood == '‸", "calm cross", "gold"),
        ("      new:\n        if: actor == ‸", "'kit'", "gold"),
        ("    text: You have {‸", "gold actor", "goto"),
        ("    text: &said You see: {g‸", "gold", "goto"),
        ('    text: "{gold > 1: {actor.‸', "they name", "gold"),
        ("    text: |\n      Note: this\n        - is {‸", "gold", "goto"),
        ("    text:\n      - One.\n      - Two {‸", "gold", "goto"),
        ("    text:\n      - if: ‸", "gold", "goto"),
    ],
)
def test_what_fits_is_offered(offered, lines, some, none, line_break):
    found = set(offered(lines.replace("\n", line_break)))
    assert (set(some.split()) - found, set(none.split()) & found) == (set(), set())


@pytest.mark.parametrize(
    "lines",
    [
        "    text: You go ‸",
        "    text: You have {gold} ‸",
        "    text: A brace {{‸",
        '    text: "{gold > 1: ‸',
        "    text: |\n      go‸",
        "    text: |\n      goto: ‸",
        "    goto: bar  # ‸",
        "    # ‸",
        "    give: [lamp]‸",
        "    nonsense:\n      ‸",
        "  other:\n    title: The {‸",
        "  ‸",
    ],
)
def test_nothing_is_offered_in_prose_or_comments_or_for_a_new_id(offered, lines):
    assert offered(lines) == []


def test_each_kind_of_file_has_its_own_keys(offered):
    assert "author" in offered("‸", MAIN)
    assert {"cellar", "bar"} == set(offered("at: ‸", WALKTHROUGH))
    assert {"choose", "avoid"} <= set(offered("  - ‸", PLAN))


async def test_a_key_comes_with_its_colon_and_its_meaning(editor):
    editor.replace(BAR, "        once: true", "        onc")
    item = (await editor.complete(BAR, "onc‸"))["once"]
    assert (editor.within(BAR, item.text_edit.range), item.text_edit.new_text) == ("onc", "once: ")
    assert item.documentation
    assert (await editor.complete(BAR, "lab‸el: Drink"))["label"].text_edit.new_text == "label"


async def test_a_name_that_is_not_saved_yet_is_offered(editor):
    editor.replace(MAIN, "vars:\n", "vars:\n  fame: {max: 5}\n")
    await editor.settled(MAIN)
    assert (await editor.complete(BAR, "You have {‸"))["fame"].detail == "a whole number from 0 to 5"


async def test_a_space_opens_the_list_only_at_the_start_of_a_value(editor):
    async def after_space(marked):
        context = lsp.CompletionContext(lsp.CompletionTriggerKind.TriggerCharacter, " ")
        params = lsp.CompletionParams(**editor.at(BAR, marked), context=context)
        return (await editor.client.text_document_completion_async(params)).items

    assert await after_space("goto: ‸cellar")
    assert not await after_space("    ‸title")


async def test_a_long_list_is_narrowed_by_what_has_been_typed(editor):
    editor.write({"acts/rooms.yaml": "scenes:\n" + "".join(f"  room_{n}: {{goto: bar}}\n" for n in range(300))})
    editor.replace(BAR, "goto: cellar", "goto: room_29")
    assert list(await editor.complete(BAR, "room_29‸")) == ["room_29", *(f"room_29{n}" for n in range(10))]
    assert len(await editor.complete(BAR, "goto: ‸")) == 100
