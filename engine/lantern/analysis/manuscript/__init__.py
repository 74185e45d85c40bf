"""Every line that a player can read, once, in reading order and with its place, for a proofreader."""
