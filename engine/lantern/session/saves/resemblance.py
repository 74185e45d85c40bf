"""How much of the adventure that a save was made in is left in this one."""

from lantern.machine.adventure import Adventure
from lantern.session.records import Save
from lantern.session.saves.minhash import similarity, sketch

NEARLY_ALL = 0.8
SOME = 1 / 3


def is_unedited(adventure: Adventure, save: Save) -> bool:
    return adventure.digest in (save.digest, save.snapshot.digest)


def resemblance(adventure: Adventure, save: Save) -> float:
    """From 0 to 1. Format 1 has no sketch, which leaves the names that its game holds."""
    return similarity(save.sketch, sketch(adventure)) if save.sketch else names_kept(adventure, save)


def is_still_itself(adventure: Adventure, save: Save) -> bool:
    """For an adventure that has the file or the IFID of the save's: whether it is that one, and no replacement."""
    return resemblance(adventure, save) >= SOME or (
        save.title == adventure.untranslated.title and names_kept(adventure, save) >= SOME
    )


def is_of_a_version(adventure: Adventure, save: Save) -> bool:
    """Whether the save is of this adventure, edited or not, where nothing is known of either's file."""
    if save.adventure != adventure.id:
        return False
    return (
        is_still_itself(adventure, save)
        if save.title == adventure.untranslated.title
        else resemblance(adventure, save) >= NEARLY_ALL
    )


def is_in_doubt(adventure: Adventure, save: Save) -> bool:
    """Whether an adventure that passes for the save's, edited, may yet be another story."""
    return not is_unedited(adventure, save) and resemblance(adventure, save) < (SOME if save.sketch else NEARLY_ALL)


def names_kept(adventure: Adventure, save: Save) -> float:
    """The share of the game's scenes, values, items and choices on offer that the adventure has, or has renamed."""
    state, menus = save.snapshot.state, filter(None, save.snapshot.landmarks)
    held = {state["scene"], *state["visited"], *state["values"], *state["items"]}
    held.update(choice for menu in menus for choice in menu.choices)
    known = {*adventure.scenes, *adventure.variables, *adventure.clocks, *adventure.items}
    known.update(choice.id for choice in adventure.choices.values())
    known.update(old.rpartition(".")[2] for table in adventure.renamed.values() for old in table)
    return len(held & known) / len(held)
