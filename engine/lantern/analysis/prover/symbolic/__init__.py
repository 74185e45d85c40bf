"""Sets of states as binary decision diagrams, and what a move of the machine does to them."""
