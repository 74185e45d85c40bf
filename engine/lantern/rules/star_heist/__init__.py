"""Star Heist, by Kegan Queen: bandits, a space train, and the best two dice of a pool."""
