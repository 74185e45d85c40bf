"""A rename is made whole, or not at all."""


class RenameError(Exception):
    """Its message is for the author."""
