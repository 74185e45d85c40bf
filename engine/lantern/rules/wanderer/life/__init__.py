"""The `life` step: the life path, as stages that follow one another."""
