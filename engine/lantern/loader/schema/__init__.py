"""The second stage: the JSON Schema, and nodes checked against it."""
