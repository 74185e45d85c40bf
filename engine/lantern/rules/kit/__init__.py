"""What the rule systems share. It knows none of them."""
