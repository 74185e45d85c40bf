"""From YAML files to an adventure, with a diagnostic for everything in the way."""

import yaml

if not yaml.__with_libyaml__:
    raise ImportError(
        "this PyYAML was built without libyaml, which Lantern reads adventures with. "
        "Install a ready-built one: pip install --force-reinstall --only-binary PyYAML PyYAML",
        name="libyaml",
    )
