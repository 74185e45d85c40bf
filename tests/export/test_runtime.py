import tomllib

from lantern.bundled import bundled
from lantern.export.runtime import _sources


def test_a_page_carries_no_layer_above_the_front_ends():
    contracts = tomllib.loads(bundled("pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    layers = next(it["layers"] for it in contracts if it.get("containers") == ["lantern"])
    above = {name for layer in layers[: layers.index("ui")] for name in layer.split(" | ")}
    carried = {path.split("/")[1] for path in _sources() if path.startswith("lantern/")}
    assert ("editor" in above, "ui" in carried, above & carried) == (True, True, set())
