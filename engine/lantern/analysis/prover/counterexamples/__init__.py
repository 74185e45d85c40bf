"""Turns a state that may have no way out into a real game that has none, or shows that there is no such game."""
