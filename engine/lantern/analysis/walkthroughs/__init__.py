"""Walkthroughs: games written down as YAML, to be followed, checked and written out."""
