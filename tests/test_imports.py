"""import-linter holds the layers. Its `acyclic_siblings` cannot see a circle through a package's `__init__`."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_in_a_circle():
    """grimp counts the imports inside functions and under `TYPE_CHECKING` too."""
    graph = grimp.build_graph("lantern", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # Raises `CycleError`, which names the modules.
    assert order.index("lantern.dice") < order.index("lantern.machine.game")
