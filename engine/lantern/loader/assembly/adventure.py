"""Reads each section of an adventure and puts the whole together."""

from msgspec import Struct

from lantern.i18n import language
from lantern.i18n.english import ENGLISH
from lantern.loader.assembly.block_order import check_order
from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.assembly.crew_changes import check_crew_changes
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.journal import read_journal_entry
from lantern.loader.assembly.markup import plural_fault
from lantern.loader.assembly.original import Original
from lantern.loader.assembly.promises import read_promise
from lantern.loader.assembly.prose import path_in
from lantern.loader.assembly.renamed import read_renamed
from lantern.loader.assembly.shown_as_typed import check_braces
from lantern.loader.assembly.structure import check_structure
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.checked import Checked, written_in
from lantern.loader.diagnostics import Reporter
from lantern.loader.index import Index, Role, Symbol
from lantern.machine.adventure import Adventure
from lantern.story.model import (
    CREW_LOST,
    Achievement,
    Clock,
    DefaultEnding,
    Display,
    Edition,
    Ending,
    Item,
    Remark,
    Scene,
    Unit,
)
from lantern.story.source import Node, rule_word
from lantern.story.values import PRONOUNS, Money
from lantern.story.wording import FORMS_APART, default_name


class Assembly(Struct, frozen=True):
    draft: Adventure
    """It can be played only if no error was reported."""
    index: Index
    expressions: ExpressionReader
    images: list[tuple[str, Node]]


_BETTER = {"higher": 1, "lower": -1}
_UNIT_HINT = "It goes with a number. Put | between its plural forms, from the singular on."


def assemble(
    checked: Checked, reporter: Reporter, translator: Original | None = None, languages: tuple[str, ...] = ()
) -> Assembly:
    """`languages` are those that it is translated into."""
    with language(ENGLISH):  # That of diagnostics, though a game in another language may be waiting.
        return _assembled(BlockReader(checked, reporter, translator or Original()), languages)


def _assembled(reader: BlockReader, languages: tuple[str, ...]) -> Assembly:
    reporter, draft = reader.reporter, _adventure(reader, languages)
    for node in reader.header("pregens").each():
        if (who := rule_word(node.text())) in reader.rules.roster:
            reader.index.add(Symbol("character", who), "pregens", node)
    if not reporter.skipped_keys:
        reader.rules.review(reader)
    if not reporter.has_errors:  # A mistake may have hidden a `join`.
        check_crew_changes(draft, reader)
    check_structure(draft, reader.damaged, reporter)
    check_order(draft, reader.checked.keywords, reporter)
    check_braces(reader, reader.expressions.scope)
    # The reader is in a cycle, and would keep the whole story until the next collection.
    reader.blocks, reader.choices = {}, {}
    return Assembly(draft, reader.index, reader.expressions, reader.images)


def _adventure(reader: BlockReader, languages: tuple[str, ...]) -> Adventure:
    section, header, shown, top = reader.section, reader.header, reader.shown, reader.checked.header
    endings: dict[str, Ending | DefaultEnding] = {
        name: Ending(
            shown(node, "title", default_name(name)), reader.text(node["text"], f"endings.{name}"), node.heading
        )
        for name, node in section("endings").items()
    }
    endings.setdefault(CREW_LOST, DefaultEnding())
    adventure = Adventure(
        id=header("id").text(),
        title=shown(top, "title"),
        author=header("author").text(),
        summary=shown(top, "summary"),
        edition=_edition(reader),
        money=Money(_unit_forms(reader, top, "currency"), reader.rules.money),
        start=reader.reference(header("start"), "scene", "start") or "",
        variables=reader.variables,
        displays={name: it for name, node in section("vars").items() if (it := _display(reader, name, node))},
        clocks={name: _clock(reader, name, node) for name, node in section("clocks").items()},
        items={
            name: Item(shown(node, "name", default_name(name)), shown(node, "description"), node.heading)
            for name, node in section("items").items()
        },
        scenes={
            name: Scene(shown(node, "title"), reader.owned(node, f"scenes.{name}"))
            for name, node in section("scenes").items()
        },
        routines={name: reader.owned(node, f"routines.{name}") for name, node in section("routines").items()},
        shared_choices={name: reader.shared_choice(name, node) for name, node in section("shared_choices").items()},
        decks={name: reader.deck(name, node) for name, node in section("decks").items()},
        achievements={
            name: Achievement(
                shown(node, "name", default_name(name)), shown(node, "description"), node["hidden"].flag(), node.heading
            )
            for name, node in section("achievements").items()
        },
        endings=endings,
        units=_units(reader),
        promises={
            name: kept for name, node in section("promises").items() if (kept := read_promise(reader, name, node))
        },
        remarks={place: Remark(reader.text(node, place), node.heading) for place, node in reader.remarks.items()},
        journal={name: read_journal_entry(reader, name, node) for name, node in section("journal").items()},
        blocks=reader.blocks,
        choices=reader.choices,
        renamed={key: read_renamed(reader, key) for key in section("renamed")},
        open_crew=header("open_crew").flag(not reader.rules.has_characters and bool(header("inherits").each())),
        joins_later=frozenset(who for who, node in section("crew").items() if node["joins_later"].flag()),
        inherits=_carried(reader, "inherits"),
        passes_on=_carried(reader, "passes_on"),
        digest=reader.checked.digest,
        language=reader.translator.language,
        languages=(written_in(reader.checked), *languages),
        rules=reader.rules,
    )
    for name, node in section("vars").items():
        if reader.variables[name].kind.name == "text" and reader.translator.is_translation:
            reader.starting_text(name, node, str(reader.variables[name].start))
    reader.resets.resolve(adventure.choices, adventure.decks)
    reader.draws.check()
    if adventure.inherits and not adventure.open_crew:
        message = "only a crew from a finished game can bring facts, and this adventure does not take one"
        reader.report("missing-key", header("inherits").heading, message, "add `open_crew: true`")
    if adventure.start in adventure.scenes and not adventure.scenes[adventure.start].title:
        for name, node in section("scenes").items():  # Until a title is met, a save is listed by its scene's id.
            reader.keep(node["title"].text(default_name(name)), node, "title")
    return adventure


def _edition(reader: BlockReader) -> Edition:
    cover, stylesheet = reader.header("cover"), reader.header("stylesheet")
    image = cover["image"] if cover.is_mapping else cover
    return Edition(
        language=written_in(reader.checked),
        ifid=reader.header("ifid").text().upper(),
        cover=reader.image(image) if image.text() else "",
        cover_alt=reader.shown(cover, "alt"),
        stylesheet=path_in(stylesheet) if stylesheet.text() else "",
    )


def _unit_forms(reader: BlockReader, owner: Node, key: str) -> tuple[str, ...]:
    """They stay in the original, since a note may hold an amount."""
    forms, translator = tuple(form.text() for form in owner[key].each() if form.text()), reader.translator
    written = reader.keep(FORMS_APART.join(forms), owner, key, _UNIT_HINT)
    counts = [(len(forms), owner[key], translator.language.original)]
    if found := translator.translation(written, owner, key, _UNIT_HINT):
        counts.append((len(found.text().split(FORMS_APART)), found, translator.language))
    for count, node, its_language in counts:
        if count > 2 and count != len(its_language.plural_categories()):
            reader.report("wrong-type", node.at, *plural_fault(its_language))
    return forms


def _units(reader: BlockReader) -> dict[str, Unit]:
    """Every block has been read by now."""
    priced = {symbol.name for symbol in reader.index.with_role("cost")} if reader.translator.is_translation else set()
    return {
        name: it for name, node in reader.section("vars").items() if (it := _unit(reader, name, node, name in priced))
    }


def _unit(reader: BlockReader, name: str, node: Node, is_a_price: bool) -> Unit | None:
    kind, written = reader.variables[name].kind, node["unit"]
    if kind.name != "number":
        if written and kind is not ERROR_KIND:
            reader.report("conflicting-keys", written.heading, "only a number can have `unit`", "remove it")
        return None
    is_read = is_a_price or "show" in node
    shown = reader.shown(node, "name", default_name(name)) if is_read else node["name"].text(default_name(name))
    if rule_word(written.text()) != "credits":
        return Unit(shown, _unit_forms(reader, node, "unit"))
    if "opposite" in node:
        message = "a variable cannot have both `unit: credits` and `opposite`"
        reader.report("conflicting-keys", written.heading, message, "remove one of them")
    return Unit(shown, is_money=True)


def _clock(reader: BlockReader, name: str, node: Node) -> Clock:
    size, start = node["size"].number(), node["start"].number()
    if start > size > 0:
        reader.report("wrong-type", node["start"].at, f"`start` should be at most the size, {size}", "lower it")
    when_full = reader.owned(node["when_full"], f"clocks.{name}") if "when_full" in node else None
    if node["hidden"].flag():
        shown, description = node["name"].text(default_name(name)), node["description"].text()
    else:
        shown, description = reader.shown(node, "name", default_name(name)), reader.shown(node, "description")
    return Clock(shown, size, start, description, when_full, node.heading, node["hidden"].flag())


def _display(reader: BlockReader, name: str, node: Node) -> Display | None:
    kind, forms = reader.variables[name].kind, [key for key in node.entries() if key in ("out_of", "opposite")]
    better = reader.word(node["better"], _BETTER, "direction")
    if len(forms := forms or ["better"] * bool(better)) > 1:
        message = f"a variable cannot have both `{forms[0]}` and `{forms[1]}`"
        reader.report("conflicting-keys", node[forms[1]].heading, message, "remove one of them")
    elif forms and kind.name != "number" and kind is not ERROR_KIND:
        reader.report("conflicting-keys", node[forms[0]].heading, f"only a number can have `{forms[0]}`", "remove it")
    elif forms and "show" not in node and not node.rejected:
        message = f"`{forms[0]}` changes how a variable is shown, and this one is not shown"
        reader.report("missing-key", node[forms[0]].heading, message, "add `show: bar` or `show: sheet`")
    out_of = reader.amount(node["out_of"]) if "out_of" in node else None
    if not (where := reader.word(node["show"], ("bar", "sheet"), "way to `show` called")):
        return None
    reader.index.add(Symbol("variable", name), "show", Node(name, node.heading))
    options = () if kind == PRONOUNS else kind.options
    return Display(
        "bar" if where == "bar" else "sheet",
        reader.shown(node, "name", default_name(name)),
        reader.shown(node, "description"),
        out_of,
        reader.shown(node, "opposite"),
        _BETTER.get(better or "", 0),
        {option: reader.translator.words(default_name(option), node, "options") for option in options},
    )


def _carried(reader: BlockReader, key: Role) -> tuple[str, ...]:
    names = (reader.reference(node, "variable", key) for node in reader.header(key).each())
    return tuple(dict.fromkeys(filter(None, names)))
