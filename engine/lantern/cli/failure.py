"""How a command gives up."""

AT_FAULT = 1
"""The adventure, a walkthrough or a save is at fault."""
WRONG_CALL = 2


class CommandError(Exception):
    def __init__(self, message: str, status: int = WRONG_CALL) -> None:
        super().__init__(message)
        self.status = status
