"""The first stage: from a file's bytes to nodes with positions."""
