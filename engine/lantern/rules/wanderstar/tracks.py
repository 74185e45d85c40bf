"""The two tracks of trauma, and a vehicle's two of damage. Each has a light node and then a lasting one."""

from collections.abc import Mapping

from lantern.i18n import N_, translated

TRACKS = {"physical": ("wounded", "maimed"), "mental": ("shaken", "broken")}
NODES = ("wounded", "maimed", "shaken", "broken")
LIGHT = ("wounded", "shaken")
LASTING = ("maimed", "broken")
VEHICLE_TRACKS = {"hull": ("dented", "crippled"), "systems": ("faulty", "failing")}

NODE_NAMES = {
    "wounded": N_("Wounded"),
    "maimed": N_("Maimed"),
    "shaken": N_("Shaken"),
    "broken": N_("Broken"),
    "dented": N_("Dented"),
    "crippled": N_("Crippled"),
    "faulty": N_("Faulty"),
    "failing": N_("Failing"),
    "wrecked": N_("Wrecked"),
}


def node_name(node: str) -> str:
    return translated(NODE_NAMES[node])


def next_nodes(tracks: Mapping[str, tuple[str, str]], marked: tuple[str, ...]) -> dict[str, str]:
    """The leftmost free node of each track that has one."""
    free = {track: [node for node in nodes if node not in marked] for track, nodes in tracks.items()}
    return {track: nodes[0] for track, nodes in free.items() if nodes}
