"""What the prover tracks of a game."""
