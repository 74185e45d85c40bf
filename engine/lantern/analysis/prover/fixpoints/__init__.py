"""Which states a game can come to, and from which of them an ending is in reach."""
