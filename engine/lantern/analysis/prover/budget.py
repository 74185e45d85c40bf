"""How much work a proof may do. It is counted, never timed, so a verdict is the same on every machine."""

from msgspec import Struct

from lantern.analysis.prover.inconclusive import InconclusiveError


class Budget(Struct, frozen=True, kw_only=True):
    edges: int = 1_000_000
    """In the graph, where a routine counts once for each place that calls it."""
    bits: int = 4_000
    """Tracked at any one point of the story. oxidd recurses once a bit, on the C stack."""
    largest: int = 120_000
    """Nodes in one set. Past this, one operation can outgrow oxidd's cache and take minutes."""
    nodes: int = 2_000_000
    """In all the decision diagrams at once."""
    exact_work: int = 25_000_000
    """The sizes of all the sets computed, added up, in following every field at once."""
    work: int = 250_000_000
    """The same, in coarser models. A promise may take a third as much again."""
    sweeps: int = 5_000
    """Over the edges of one loop."""
    moves: int = 40_000
    """Answers given to the real machine: in the search for witnesses, and again in trying every game."""
    chance: float = 10
    """Before any verdict of `unknown`, it gives this many times as many answers at random, in a large story."""


class OverBudgetError(InconclusiveError):
    pass


class Allowance:
    """Part of a budget as it is used up. What is spent here is spent from `within` too."""

    def __init__(self, amount: float, reason: str = "", advice: str = "", within: "Allowance | None" = None) -> None:
        self.left = amount
        self._reason, self._advice = reason, advice
        self._within = within

    def spend(self, amount: float) -> None:
        """If several run out at once, the outermost gives the reason."""
        part: Allowance | None = self
        overdrawn = None
        while part is not None:
            part.left -= amount
            if part.left < 0:
                overdrawn = part
            part = part._within
        if overdrawn is not None:
            raise OverBudgetError(overdrawn._reason, overdrawn._advice)

    def part(self, amount: float) -> "Allowance":
        return Allowance(amount, self._reason, self._advice, self)
