"""The terminal front end: shares the screen between the story and the question, and hands out the keys."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from time import monotonic

from lantern.i18n import _, pgettext
from lantern.story.scripts import plain_digits
from lantern.ui.front_end import ESCAPE, INTERRUPTED, Command, Controls, Invocation, Menu, TextField
from lantern.ui.terminal import theme
from lantern.ui.terminal.bar import foot_rows, hints, key_name, legend
from lantern.ui.terminal.board import board_rows
from lantern.ui.terminal.device import ENTER, REDRAW, Device, open_device
from lantern.ui.terminal.rows import Row, clipped, frame_width, gap, hanging
from lantern.ui.terminal.scroll import Scroll
from lantern.ui.terminal.story import MARGIN, page_rows, ruled
from lantern.ui.terminal.widgets import LineEditor, MenuWidget, Widget
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.status import StatusBar

_MOST_NUMBERED_BY_ONE_KEY = 9
_DEBOUNCE_SECONDS = 0.6


class Terminal:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._size = device.size
        self._scroll = Scroll(self._width)
        self._flash = self._last_key = ""
        self._last_bar: StatusBar | None = None
        self._legends: set[Paragraph] = set()
        self._ignore_enter_until = 0.0
        self._unfinished: dict[TextField, LineEditor] = {}

    @property
    def _height(self) -> int:
        return self._size[0]

    @property
    def _width(self) -> int:
        return frame_width(self._size[1])

    def show(self, paragraphs: Iterable[Paragraph]) -> None:
        self._scroll.add(paragraphs)

    def flash(self, text: str) -> None:
        self._flash = text

    def keys(self, commands: Sequence[Command]) -> list[Paragraph]:
        return [
            paragraph("fact", _("Take that choice"), label="1, 2, 3 …"),
            paragraph("fact", _("Move through the choices, and take one"), label=_("↑ ↓ Enter")),
            *(paragraph("fact", command.purpose, label=key_name(command)) for command in commands),
        ]

    def choose(self, menu: Menu, controls: Controls) -> str | Invocation:
        if controls.bar and (para := legend(controls.bar)) and para not in self._legends:
            self._legends.add(para)
            self.show([para])
        reply = self._run(MenuWidget(menu), controls)
        if len(menu.entries) > _MOST_NUMBERED_BY_ONE_KEY and self._last_key.isdigit():
            # In a long menu 1 needs Enter and 12 does not. An Enter that follows 12 is not meant for the next menu.
            self._ignore_enter_until = monotonic() + _DEBOUNCE_SECONDS
        return reply

    def ask(self, field: TextField, controls: Controls) -> str | Invocation:
        """What was being typed is still there after a look at the menu or the help."""
        editor = self._unfinished.pop(field, None) or LineEditor(field)
        reply = self._run(editor, controls)
        if isinstance(reply, Invocation) and editor.takes_letters:
            self._unfinished[field] = editor
        return reply

    def _run(self, widget: Widget, controls: Controls) -> str | Invocation:
        commands = {command.key: command for command in controls.commands}
        while True:
            asking = self._draw(widget, controls)
            key = self._key(controls)
            if key is None:
                # What comes next matters more than what was waiting to be read.
                self._scroll.skip()
                return INTERRUPTED
            if key == REDRAW:
                continue
            self._flash = widget.flash = ""
            key = key if widget.takes_letters else plain_digits(key)
            command = commands.get(key.lower())
            if command and (key == ESCAPE or not widget.takes_letters):
                if asking:
                    self._scroll.mark_read()
                return Invocation(command.id, highlighted=widget.highlighted)
            self._scroll.mark_read()
            if not asking and key == "end":
                self._scroll.skip()
            elif asking and (answer := widget.press(key)) is not None:
                return answer

    def _key(self, controls: Controls) -> str | None:
        """A resize counts as the key that redraws. None if the wait was interrupted."""
        while True:
            key = self._device.key()
            if key is not None:
                ignored = key == ENTER and monotonic() < self._ignore_enter_until
                self._ignore_enter_until = 0
                if ignored:
                    continue
                if key == REDRAW:
                    self._device.forget()
                self._last_key = key
                return key
            if self._device.size != self._size:
                return REDRAW
            if controls.interrupt and controls.interrupt():
                return None

    def _measure(self) -> None:
        if self._device.size != self._size:
            self._size = self._device.size
            self._scroll.rewrap(self._width)
            self._device.forget()

    def _draw(self, widget: Widget, controls: Controls) -> bool:
        """Returns whether the question is on screen. It waits while there is story that it would push off unread,
        unless the player has answered it already.
        """
        self._measure()
        width, scroll = self._width, self._scroll
        commands = () if widget.takes_letters else controls.commands
        bar = foot_rows(controls.bar, [], commands, width)[1:]
        flash = self._flash_rows(widget)
        fewest, most = widget.fit(width)
        fewest = min(fewest, self._height // 2)
        # A blank row stands above the question, and a row of hints below it.
        free = self._height - len(bar) - max(1, len(flash)) - 1
        board = [*board_rows(controls.board, width, free - fewest - 3), []] if controls.board else []
        free -= len(board)
        if scroll.unread > max(0, free - fewest) and self._device.typed_ahead in (None, " "):
            # The bar stays as it was, so that it does not give away what has yet to be read.
            keys = [(pgettext("key", "Space"), pgettext("hint", "more …"))]
            if scroll.unread > 2 * self._height:
                keys.append((pgettext("key", "End"), pgettext("hint", "skip")))
            more = [gap(MARGIN), *hints(keys)]
            hint_row, *bar = foot_rows(self._last_bar or controls.bar, more, commands, width)
            scroll.reveal(max(1, self._height - len(bar) - 2))
            self._paint([[], hint_row], bar)
            return False
        scroll.reveal_all()
        self._last_bar = controls.bar
        rows = [[], *board, *widget.rows(max(1, min(most, max(fewest, free - scroll.unread))))]
        caret = None if widget.caret is None else (len(rows) - 1, widget.caret)
        offered = [(key_name(command), command.hint) for command in controls.commands if command.hint]
        hint_row, *bar = foot_rows(controls.bar, [gap(MARGIN), *hints([*widget.hint, *offered])], commands, width)
        self._paint([*rows, *(flash or [hint_row])], bar, caret)
        return True

    def _flash_rows(self, widget: Widget) -> list[Row]:
        flash = widget.flash or self._flash
        return hanging([gap(MARGIN)], [(theme.ACCENT, flash)], self._width - 2)[:3] if flash else []

    def _paint(self, live: list[Row], bar: list[Row], caret: tuple[int, int] | None = None) -> None:
        # The live rows must never reach the scrollback, however small the window.
        bar = bar[: max(0, self._height - len(live))]
        live = [clipped(row, self._width) for row in live[-self._height :]]
        room = self._height - len(live) - len(bar)
        story = self._scroll.above(room)
        filler: list[Row] = [[] for _ in range(room - len(story))]
        self._device.paint([*story, *live, *filler, *bar], caret and (len(story) + caret[0], caret[1]))

    def page(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        """Covers the story without scrolling it, so the scrollback holds the story and nothing else."""
        first, layout = 0, cache(partial(page_rows, paragraphs))
        while True:
            self._measure()
            rows, room = layout(self._width), max(1, self._height - 4)
            last = max(0, len(rows) - room)
            first = max(0, min(first, last))
            keys = [(pgettext("key", "Space"), pgettext("hint", "more"))] if first < last else []
            keys += [("↑ ↓", pgettext("hint", "scroll"))] if last else []
            body = (rows[first:] + [[]] * room)[:room]
            foot = [gap(MARGIN), *hints([*keys, (pgettext("key", "Esc"), pgettext("hint", "back"))])]
            self._device.paint([ruled(title, self._width)[0], [], *body, [], foot][-self._height :])
            key = self._key(Controls())
            moves = {"up": -1, "down": 1, "pageup": -room, "pagedown": room, "home": -first, "end": last, REDRAW: 0}
            moves |= {"left": -room, "right": room}
            if key in moves:
                first += moves[key]
            elif key in (" ", ENTER) and first < last:
                first += room - 1
            else:
                return

    def close(self) -> None:
        """Leaves the story on screen, and the shell's prompt beneath it."""
        self._measure()
        self._scroll.reveal_all()
        self._device.paint([*self._scroll.above(0), [], []])


@contextmanager
def terminal() -> Iterator[Terminal]:
    with open_device() as device:
        front = Terminal(device)
        try:
            yield front
        finally:
            with suppress(OSError):
                front.close()
