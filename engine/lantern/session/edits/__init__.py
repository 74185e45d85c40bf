"""How a saved game follows an adventure that its author has edited."""
