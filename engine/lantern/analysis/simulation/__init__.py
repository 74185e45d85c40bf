"""Many games played by a policy on the real machine, and what happened in them."""
