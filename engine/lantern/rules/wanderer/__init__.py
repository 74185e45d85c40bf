"""Wanderer, by Hans: a sword-and-sorcery life, lived in terms of four years."""
