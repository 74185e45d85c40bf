"""From YAML files to an adventure, with a diagnostic for everything in the way."""
