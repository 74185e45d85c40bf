"""Counterexample-guided refinement: which forgotten fields a claim needs."""
