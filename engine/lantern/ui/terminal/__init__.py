"""The game on a terminal: the story in its scrollback, and beneath that a live menu and status bar."""
