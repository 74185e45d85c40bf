"""A game master for solo tabletop adventures written in YAML."""
