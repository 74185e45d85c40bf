"""What the prover found, as diagnostics."""
