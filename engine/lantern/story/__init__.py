"""The immutable model of an adventure: blocks, conditions and text."""
