"""The pure state machine, and the protocol that a rule system implements."""
