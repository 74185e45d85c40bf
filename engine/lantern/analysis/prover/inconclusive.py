"""How any stage gives up. The verdict is then `unknown`, unless a fault has been found already."""


class InconclusiveError(Exception):
    def __init__(self, reason: str, advice: str = "", scene: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.advice = advice
        self.scene = scene


class UnsupportedError(InconclusiveError):
    """The format has something that the prover has not been taught."""

    def __init__(self, what: str) -> None:
        super().__init__(f"the prover has no rule for {what}", "This is a fault in Lantern, and not in the adventure.")
