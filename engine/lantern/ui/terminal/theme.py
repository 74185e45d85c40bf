"""Styles. Each colour is a mid-tone that reads on black and on white, and none carries meaning alone."""

from lantern.machine.events import Tone

ACCENT = "#d75f00"
QUIET = "#808080"
GOOD = "#00875f"
BAD = "#d75f5f"
COOL = "#0087af"

STRONG = "bold"
EMPHASIS = "italic"
HIGHLIGHT = f"bold {ACCENT}"

TONES: dict[Tone, str] = {"plain": "", "good": GOOD, "bad": BAD}
