"""Questions about an adventure: lints, proofs, walkthroughs, simulation and maps."""
