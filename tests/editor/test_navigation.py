import pytest
from lsprotocol import types as lsp
from markdown_it import MarkdownIt

from tests.editor.inn import BAR, CELLAR, MAIN, PLAN, WALKTHROUGH


@pytest.mark.parametrize(
    ("file", "marked", "defined"),
    [
        (MAIN, "start: ‸bar", f"{BAR}:2 bar"),
        (BAR, "You have {go‸ld}", f"{MAIN}:10 gold"),
        (BAR, "{gold‸ > 1", f"{MAIN}:10 gold"),
        (BAR, "visited.‸cellar", f"{CELLAR}:3 cellar"),
        (BAR, "end: ‸home", f"{MAIN}:15 home"),
        (BAR, "{gold} ‸gold", None),
        (CELLAR, "2D6 + ‸gold", f"{MAIN}:10 gold"),
        (CELLAR, "[‸bar.drink]", f"{BAR}:2 bar"),
        (CELLAR, "[bar.d‸rink]", f"{BAR}:6 drink"),
        (CELLAR, "The ‸cellar is dark", None),
        (WALKTHROUGH, "choose: ‸leave", f"{CELLAR}:17 leave"),
        (WALKTHROUGH, "- ‸leave", f"{BAR}:12 leave"),
        (WALKTHROUGH, "has.‸lamp", f"{MAIN}:13 lamp"),
        (PLAN, "‸cellar.*", f"{CELLAR}:3 cellar"),
    ],
)
async def test_go_to_definition(editor, file, marked, defined):
    assert await editor.definition(file, marked) == defined


async def test_references_leave_out_prose_and_comments(editor):
    lines = [(MAIN, 10), (BAR, 4), (BAR, 4), (BAR, 9), (CELLAR, 12), (CELLAR, 16)]
    lines += [(WALKTHROUGH, 1), (WALKTHROUGH, 4), (WALKTHROUGH, 6), (PLAN, 2)]
    assert await editor.references(MAIN, "‸gold:") == [f"{file}:{line} gold" for file, line in lines]


async def test_the_outline_nests_choices_in_scenes_in_sections(editor):
    editor.type(BAR)
    [section] = await editor.outline(BAR)
    [scene] = section.children
    assert (section.name, scene.name, scene.detail) == ("scenes", "bar", "The Bar")
    assert [it.name for it in scene.children] == ["drink", "down", "leave"]
    assert editor.within(BAR, scene.children[0].range).endswith("set: {mood: cross}")
    editor.type(MAIN)
    names = {it.name: [child.name for child in it.children] for it in await editor.outline(MAIN)}
    assert names == {"crew": ["kit", "jo"], "vars": ["gold", "mood"], "items": ["lamp"], "endings": ["home"]}


async def test_a_name_is_found_in_any_file_by_its_title(editor):
    editor.type(BAR)
    found = await editor.client.workspace_symbol_async(lsp.WorkspaceSymbolParams("oil"))
    assert editor.places(it.location for it in found) == [f"{MAIN}:13 lamp"]


async def test_hover_gives_a_keys_meaning_in_its_place(editor):
    assert await editor.hover(MAIN, "st‸art: bar") == "The scene where play begins."
    assert "scene" not in await editor.hover(MAIN, "{st‸art: 2")
    assert await editor.hover(BAR, "The ‸cellar") is None


async def test_hover_shows_a_definition(editor):
    assert await editor.hover(BAR, "[l‸amp]") == "```yaml\n# item, in adventure.yaml:13\nlamp: {name: Oil lamp}\n```"
    scene = await editor.hover(BAR, "goto: ‸cellar")
    assert "\ncellar:\n  title: The Cellar\n" in scene
    assert scene.endswith("\n…\n```")


async def test_an_authors_words_stay_text_in_a_hover(editor):
    editor.replace(CELLAR, "    reset:", "    text: |\n      ```\n      <b>![x](y)</b>\n    reset:")
    editor.replace(MAIN, "name: Jo", "name: '``` <i>[x](y)'")
    for marked in ("  ‸cellar:", "‸test:"):
        tokens = MarkdownIt().parse(await editor.hover(CELLAR, marked))
        assert any("[x](y)" in token.content for token in tokens if token.type == "fence")
        assert not any("[x](y)" in token.content for token in tokens if token.type != "fence")


async def test_hover_gives_a_tests_odds_for_each_character(editor):
    """2D6 + 1 reaches 8 in 21 of 36 throws. Untrained is 2D6 − 3, and 3 of 36."""
    for marked in ("‸test:", "skill: re‸con"):
        rows = (await editor.hover(CELLAR, marked)).split("```text\n")[1].splitlines()
        assert [" ".join(row.split())[:24] for row in rows[:2]] == ["Kit, alone Recon 58%", "Jo, alone Recon 8%"]


async def test_hover_gives_a_rolls_odds_over_the_range_of_its_variable(editor):
    editor.replace(CELLAR, "goto: bar", "goto: unwritten")
    rows = [" ".join(row.split()) for row in (await editor.hover(CELLAR, "‸roll:")).splitlines()]
    assert {"gold 0 28%", "gold 2 (start) 58%", "gold 9 100%"} <= set(rows)
