"""A game in progress: where dice come from, undo, and the files that players keep."""
