"""Wanderstar: 2D6 against 8, Momentum, trauma, fights and Scale."""
