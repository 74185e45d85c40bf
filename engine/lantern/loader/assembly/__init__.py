"""The last stage: from checked nodes to an adventure. It needs no YAML, no jsonschema and no file."""
