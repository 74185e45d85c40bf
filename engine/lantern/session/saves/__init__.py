"""What a player keeps: a folder for each adventure, with its slots and crews."""
