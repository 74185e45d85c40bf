"""How large an adventure may be. Past any of these it gets a `limit` error, and quickly."""

MOST_BYTES = 20_000_000
MOST_BYTES_IN_A_PICTURE = 20_000_000
MOST_BYTES_IN_PICTURES = 500_000_000
MOST_BYTES_IN_A_STYLESHEET = 1_000_000
MOST_FILES = 1_000
MOST_VALUES = 2_000_000
MOST_EXPANDED_CHARACTERS = 100_000_000
DEEPEST_NESTING = 200
DEEPEST_BRACES = 20
LONGEST_CONDITION = 2_000
LONGEST_EXPANDED_DECK = 1_000_000
LONGEST_EXPANDED_CONDITION = 10_000
LARGEST_PRODUCT = 10**36
MOST_KEPT_FACES = 2_000
"""The dice that a roll keeps, times their sides. The odds of more would be slow to work out."""
_MOST_REPARSED = 1_000_000


class Quota:
    """What is left for the rest of an adventure's files."""

    def __init__(self) -> None:
        self.bytes = MOST_BYTES
        self.reparsing = _MOST_REPARSED
        """For parsing files again, to find the mistakes after a syntax error."""
        self.values = MOST_VALUES
        self.characters = MOST_EXPANDED_CHARACTERS
