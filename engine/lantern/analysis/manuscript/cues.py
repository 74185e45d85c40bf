"""The few words that tell a proofreader when a line is read."""

from lantern.story.blocks import Block, Choice, End, Goto, Return
from lantern.story.source import Node, single_spaced
from lantern.story.wording import spoken

Keys = tuple[str, ...]
"""Those that lead to a value, from its block or from its entry in a section."""

VARIANTS = {"sequence": "in sequence", "cycle": "in turn", "random": "at random"}
_FORMS = {"text", "verse", "verbatim", "label", "description", *VARIANTS}
_ROLES = {"why": "when it cannot be picked", "note": "journal", "alt": "picture", "ask": "question", "pick": "question"}


def sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:]


def role(keys: Keys) -> str:
    """What a line is for, such as `Test task`. The story's own text needs no such word."""
    return sentence(" ".join(_ROLES.get(key, spoken(key)) for key in keys if key not in _FORMS))


def condition(node: Node, key: str = "if") -> str:
    return f"{key} {single_spaced(node[key].text())}" if node[key].text() else ""


def terms(choice: Choice) -> str:
    written = choice.block.written
    return ", ".join(filter(None, (condition(written), condition(written, "needs"), "once" * choice.once)))


def outcome(step_key: str, name: str) -> str:
    if step_key == "table":
        return f"On a roll of {name}"
    if step_key == "ask":
        return "Any other answer" if name == "otherwise" else f"Answer {name}"
    return sentence(spoken(name))


def interruption(step_key: str, block: Block) -> str:
    name = block.place.rpartition("/")[2].removeprefix("events.")
    return sentence(
        f"during the {step_key}: {spoken(name)}", condition(block.written, "round"), condition(block.written)
    )


def way_out(block: Block) -> str:
    match block.exit:
        case Goto(scene):
            return f"→ {scene}"
        case End(ending):
            return f"→ ending {ending}"
        case Return():
            return "→ back"
        case None:
            return ""
