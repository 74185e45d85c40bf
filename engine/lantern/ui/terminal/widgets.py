"""The live part of the screen: a menu, or a line being typed."""

from abc import ABC, abstractmethod
from itertools import accumulate
from math import ceil

from lantern.i18n import _, ngettext, pgettext
from lantern.story.scripts import plain_digits
from lantern.story.text import printable
from lantern.ui.front_end import Menu, TextField
from lantern.ui.terminal import theme
from lantern.ui.terminal.bar import hints
from lantern.ui.terminal.device import BACKSPACE, ENTER
from lantern.ui.terminal.options import Layout
from lantern.ui.terminal.rows import Row, clipped, gap, hanging, row_width, width_of
from lantern.ui.terminal.story import MARGIN, page_rows

_FEWEST_OPTION_ROWS = 4
_FEWEST_STORY_ROWS = 14
_PAGE = 5
_STEPS = {"up": -1, "s-tab": -1, "down": 1, "c-i": 1}
_TURNS = {"right": 1, " ": 1, "left": -1}
_JUMPS = {"pageup": -_PAGE, "pagedown": _PAGE}


class Widget(ABC):
    flash = ""
    """Why the last key did nothing."""
    hint: tuple[tuple[str, str], ...] = ()
    caret: int | None = None
    """The cursor's column on the last row."""
    highlighted = ""
    takes_letters = False

    @abstractmethod
    def fit(self, width: int) -> tuple[int, int]:
        """Lays itself out. Returns the fewest rows that it can do with, and the most that it can use."""

    @abstractmethod
    def rows(self, room: int) -> list[Row]: ...

    @abstractmethod
    def press(self, key: str) -> str | None:
        """The answer, if this key completes one."""


def _title(title: str, detail: str, width: int) -> list[Row]:
    return hanging([gap(MARGIN)], [(theme.STRONG, title), ("", detail and f"  {detail}")], width - 2) if title else []


class MenuWidget(Widget):
    def __init__(self, menu: Menu) -> None:
        self._menu = menu
        self._entries = entries = menu.entries
        enabled = [index for index, entry in enumerate(entries) if entry.why is None]
        self._at = next(
            (index for index in enabled if entries[index].id == (menu.highlighted or menu.default)), [*enabled, 0][0]
        )
        self._is_armed = not entries[self._at].spends
        """Enter never spends anything that the player has not moved to."""
        self._first = self._width = self._about_page = 0
        self._digits = ""
        self.highlighted = self._entries[self._at].id

    def fit(self, width: int) -> tuple[int, int]:
        if width != self._width:
            self._width = width
            self._title = _title(self._menu.title, self._menu.detail, width)
            if self._menu.stakes:
                self._title += hanging([gap(MARGIN)], [(theme.ACCENT, self._menu.stakes)], width - 2)
            self._layout = Layout(self._entries, width)
            self._starts = [0, *accumulate(len(self._layout.rows(index)) for index in range(len(self._entries)))]
            self._abouts = [page_rows(entry.about, width) for entry in self._entries]
        about = max(map(len, self._abouts))
        title, options = len(self._title), self._starts[-1]
        # A story's last choice is as weighty as its first, so its menu waits for room rather than hide one.
        fewest = _FEWEST_OPTION_ROWS if title or about else _FEWEST_STORY_ROWS
        return title + min(options, fewest), title + options + (about + 1 if about else 0)

    def rows(self, room: int) -> list[Row]:
        starts, count = self._starts, len(self._entries)
        whole = max(1, room - len(self._title))
        # A page on the highlighted entry takes rows from the list, down to a few.
        about = len(self._abouts[self._at])
        space = min(whole, max(_FEWEST_OPTION_ROWS + 1, whole - about - 1)) if about else whole
        self._first = min(self._first, self._at)
        while self._first < self._at and starts[self._at + 1] - starts[self._first] > space:
            self._first += 1
        end = self._at + 1
        while end < count and starts[end + 1] - starts[self._first] <= space:
            end += 1
        while self._first and starts[end] - starts[self._first - 1] <= space:
            self._first -= 1
        beyond = (("↑", self._first), ("↓", count - end))
        self.hint = tuple((arrow, ngettext("{n} more", "{n} more", hidden)) for arrow, hidden in beyond if hidden)
        marked = self._at if self._is_armed else None
        rows = [row for index in range(self._first, end) for row in self._layout.rows(index, index == marked)]
        return [*self._title, *rows[:whole], *self._about(whole - len(rows))][-room:]

    def _about(self, spare: int) -> list[Row]:
        """Always fills the room, so that nothing jumps as the highlight moves."""
        about = self._abouts[self._at]
        if len(about) >= spare:
            page = max(1, spare - 2)
            first = self._about_page % max(1, ceil(len(about) / page)) * page
            turn = pgettext("hint", "the rest") if first + page < len(about) else pgettext("hint", "back to the top")
            about = [*about[first : first + page], [gap(MARGIN), *hints([("→", turn)])]]
        about = [[], *about] if spare > 2 or len(about) < spare else []
        return about + [[] for _ in range(spare - len(about))]

    def press(self, key: str) -> str | None:
        count = len(self._entries)
        digits, self._digits = self._digits, ""
        if key == ENTER and self._is_armed:
            return self._pick()
        if key.isdecimal():
            return self._number(digits + plain_digits(key))
        if key in _STEPS:
            self._highlight((self._at + _STEPS[key]) % count if self._is_armed or _STEPS[key] < 0 else self._at)
        elif key in _JUMPS:
            self._highlight(max(0, min(count - 1, self._at + _JUMPS[key])))
        elif key in ("home", "end"):
            self._highlight(0 if key == "home" else count - 1)
        elif key in _TURNS:
            self._about_page += _TURNS[key]
        elif key != BACKSPACE:
            self.flash = _("Choose with a number, or with ↑ ↓ and Enter.")
        return None

    def _number(self, digits: str) -> str | None:
        """A number picks its entry as soon as it cannot be the start of a longer one."""
        number, count = int(digits), len(self._entries)
        if not 1 <= number <= count:
            self.flash = ngettext(
                "There is no {typed}. Choose 1.", "There is no {typed}. Choose from 1 to {n}.", count, typed=digits
            )
            return None
        self._highlight(number - 1)
        if number * 10 > count:
            return self._pick()
        self._digits = digits
        self.flash = _("Enter takes {number}, or type another digit.", number=number)
        return None

    def _highlight(self, index: int) -> None:
        self._at, self.highlighted, self._about_page = index, self._entries[index].id, 0
        self._is_armed = True

    def _pick(self) -> str | None:
        entry = self._entries[self._at]
        if entry.why is None:
            return entry.id
        self.flash = _("Not available: {why}", why=entry.why)
        return None


class LineEditor(Widget):
    def __init__(self, field: TextField) -> None:
        self._field = field
        self._text = ""
        self.takes_letters = not field.digits

    def fit(self, width: int) -> tuple[int, int]:
        self._width, self._title = width, _title(self._field.label, self._field.detail, width)
        return len(self._title) + 1, len(self._title) + 1

    def rows(self, room: int) -> list[Row]:
        tail = self._text
        while width_of(tail) > self._width - MARGIN - 1:
            tail = tail[1:]
        typed = clipped([(theme.HIGHLIGHT, " ❯ "), ("", tail)], self._width)
        self.caret = row_width(typed)
        return [*self._title, typed][-room:]

    def press(self, key: str) -> str | None:
        if key == ENTER:
            return self._text
        if key == BACKSPACE:
            self._text = self._text[:-1]
        elif key == "c-u":
            self._text = ""
        elif key == "c-w":
            self._text = self._text[: self._text.rstrip().rfind(" ") + 1]
        elif len(self._text) >= self._field.longest:
            self.flash = _("That is as long as it can be: {most} characters.", most=self._field.longest)
        elif len(key) == 1:
            self._text += printable(key)
        return None
