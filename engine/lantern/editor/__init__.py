"""The language server. `features`, `server` and `messages` know the protocol: the rest deal in paths and offsets."""
