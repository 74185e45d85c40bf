"""What to write in place of a key or a value that would be right somewhere else, or in a programming language."""

from lantern.loader.schema.shapes import Shape
from lantern.story.quoting import quoted
from lantern.story.source import Node, number_in

_IF = ("if", "when", "unless", "condition")
_ELSE = ("else", "elif", "elseif", "elsif", "else_if", "else if")
_BRANCH = "branch:\n  - {if: ..., text: ...}\n  - {text: ...}"
_LISTS = ("give", "take", "join", "leave", "reset", "achieve", "offer")


def for_unknown_key(key: str, value: Node, shape: Shape) -> str | None:
    """A shape is known by the keys that it has."""
    known = shape.properties
    if "scenes" in known:
        return _at_top_level(key, value)
    if key in _ELSE or (key == "otherwise" and (shape.prose or "failure" in known)):
        return _in_place_of_else(shape)
    if "while" in known and key in ("until", "times", "count", "for", *_IF):
        if key in ("times", "count", "for"):
            return "count with a variable: write `while: n < 3`, and `add: {n: 1}` beside it"
        test = quoted(value.text("..."))[1:-1]
        return f"write `while: not ({test})`" if key in ("until", "unless") else f"write `while: {test}`"
    if "if" in known and key == "unless":
        return "write `if: not ...`"
    if "if" not in known and key in _IF and known.keys() & {"goto", "dice", "into", "deck"}:
        way_in = "\nTo keep players out of a scene, put `if` on the choice that leads to it." * ("title" in known)
        return (
            f"to do something only sometimes, put it in a `branch`. The first block that fits runs:\n{_BRANCH}{way_in}"
        )
    return _in_a_block(key, shape) if "goto" in known else None


def _at_top_level(key: str, value: Node) -> str | None:
    is_number = number_in(value.text()) is not None
    if key == "credits" or (is_number and key in ("gold", "money", "coins")):
        return f"to start with money, write `credits: {value.text() if is_number else 12}` in a scene that runs once"
    if key in ("set", "give"):
        return f"`{key}` goes in a scene. To begin with something, put it in a first scene that runs once"
    return None


def _in_place_of_else(shape: Shape) -> str:
    known = shape.properties
    if shape.prose:
        return "add another paragraph, with the opposite condition: `if: not ...`"
    if "failure" in known:
        return "write `failure`"
    if "rows" in known:
        return "give every total a row: `6-` and `10+` are open at one end"
    if "otherwise" in known and "goto" not in known:
        return "write `otherwise`"
    if "once" in known:
        return "add another beside this one, with `if: not ...`. To decide once it is picked, give it a `branch`"
    return f"in a `branch`, the first block that fits runs, and a last one with no `if` takes the rest:\n{_BRANCH}"


def _in_a_block(key: str, shape: Shape) -> str | None:
    known = shape.properties
    if key in ("needs", "why"):
        return "only a choice or a card can be greyed out. To do something only sometimes, use `if` in a `branch`"
    if key == "cost":
        return "only a choice or a card can have a `cost`. Elsewhere, take money with `credits: -400`"
    if key == "price" and "cost" in known:
        return "write `cost`"
    if key == "once":
        return "only a choice or a card can be `once`. Elsewhere, use a `branch` with `if: not visited.SCENE`"
    if key in ("while", "until"):
        return "a loop is written `repeat: {while: ..., ...}`, with all that it repeats inside it"
    if key == "then":
        return (
            "write what happens beside the `if`" if "if" in known else "to do things in turn, list them under `steps`"
        )
    return None


def for_repeated_key(key: str, shape: Shape) -> str | None:
    if "goto" not in shape.properties or key not in shape.properties:
        return None
    in_turn = f"make each a part of `steps`:\nsteps:\n  - {key}: ...\n  - {key}: ..."
    if key in ("set", "add", "tick"):
        return f"join them, as in `{key}: {{a: 1, b: 2}}`. Or, to run them in turn, {in_turn}"
    if key in _LISTS:
        return f"join them, as in `{key}: [one, other]`"
    if key == "if":
        return "join them with `and`. For another case in a `branch`, start a new block with a dash"
    if key == "cost":
        return "join them, as in `cost: {credits: 400, fuel: 2}`"
    is_single = key in ("goto", "end", "return", "label", "title", "once", "needs", "why", "while", "otherwise")
    return None if is_single else f"to run them in turn, {in_turn}"


def for_bare_variable(node: Node, shape: Shape) -> str | None:
    """For a value in place of a variable's declaration."""
    if not {"start", "options"} <= shape.properties.keys():
        return None
    if isinstance(node.value, list):
        return "for one of several words, write `{options: [coy, open]}`. It starts as the first"
    if (start := number_in(node.text())) is not None:
        low = f", min: {min(start, -10)}" * (start < 0)
        return f"a number needs a range: write `{{start: {start}{low}, max: {max(start, 10)}}}`"
    start_text = quoted(node.text())
    return (
        f"for text, write `{{type: text, start: {start_text}}}`. For one of several words, `{{options: [coy, open]}}`"
    )


def for_changing_number(key: str | None, node: Node) -> str | None:
    """For a name or a sum in place of a number that is fixed before play."""
    if not any(map(str.isalpha, node.text())):
        return None
    written = quoted(node.text())[1:-1]
    if key == "max":
        return (
            f"write the most that it can ever be. `out_of: {written}` shows a limit that changes, and "
            f'`set: {{n: "min(n + 4, {written})"}}` keeps to it'
        )
    if key == "min":
        return (
            f'write the least that it can ever be. `set: {{n: "max(n - 4, {written})"}}` keeps to a limit that changes'
        )
    return None
