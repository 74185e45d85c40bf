"""What a translator works with: the PO file of an adventure, and how much of it is done."""
