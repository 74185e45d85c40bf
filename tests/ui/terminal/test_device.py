"""Terminals of every size and colour, and every way of leaving one."""

import signal
import termios

import pytest

from lantern.ui.terminal import theme
from tests.ui.console import ENTER, ESC
from tests.ui.stories import NIGHT_SHIFT, WALK, scene

PROSE = "The lift opens on a folding table and two floodlights, where somebody unconscionably patient waits. " * 3


def words_on(game):
    return " ".join(game.text.split())


def cells(game):
    return [cell for row in game.screen.buffer.values() for cell in row.values()]


def test_text_wraps_between_words_at_every_size_and_again_after_a_resize(console, written):
    game = console("play", written(scene([PROSE])), columns=200, rows=50).see("Go on")
    for columns, rows in ((200, 50), (60, 24), (80, 24), (133, 30)):
        if columns != game.screen.columns:
            game.resize(columns, rows)
        assert words_on(game).count(PROSE.strip()) == 1
        assert min(columns, 100) - 15 < max(len(row) for row in game.rows[:3]) < min(columns, 100)
        assert game.text.count("Go on") == 1
        assert not any(game.screen.scrollback)
        assert game.rows[-1].endswith("? help")
    game.resize(20, 5).resize(80, 24).read_on()
    assert "Took 1." in game.press("1").text


def test_an_authors_text_is_shown_and_never_obeyed(console, written):
    text = ["Salt & Iron <b>bold</b> <3", r'"Wipe\e[2J it"', "灯籠" * 50, "👨‍👩‍👧 ❤️ 🚀 " * 20, "A *quiet* word"]
    game = console("play", written(scene(text, ["扉を開ける", "Salt & <i>"]))).see("Stop")
    assert "Salt & Iron <b>bold</b> <3" in game.text
    assert "Wipe[2J it" in game.text
    assert b"\x1b[2J" not in game.output
    assert game.text.count("灯") == 50
    assert "2  Salt & <i>" in game.text
    assert "".join(cell.data for cell in cells(game) if cell.italics) == "quiet"
    assert game.rows[-1].endswith("? help")
    assert game.press("1").text.count("1  扉を開ける") == 1


def test_no_color_loses_nothing_but_colour(console):
    coloured = console("play", NIGHT_SHIFT, "--at", "door").see("Go back")
    bare = console("play", NIGHT_SHIFT, "--at", "door", env={"NO_COLOR": "1"}).see("Go back")
    assert bare.text == coloured.text
    assert {(cell.fg, cell.bg) for cell in cells(bare)} == {("default", "default")}
    assert len({cell.fg for cell in cells(coloured)}) > 2
    assert {cell.bg for cell in cells(coloured)} == {"default"}


@pytest.mark.parametrize("colour", [theme.ACCENT, theme.QUIET, theme.GOOD, theme.BAD, theme.COOL])
def test_every_colour_reads_on_black_and_on_white(colour):
    channels = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour[1:])]
    luminance = sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))
    assert min((luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05)) > 3.5


def assert_sane(game):
    flags = termios.tcgetattr(game.tty)[3]
    assert flags & termios.ECHO
    assert flags & termios.ICANON
    assert "❯" not in game.text
    assert not game.screen.cursor.hidden
    assert game.output.rfind(b"\x1b[?7h") > game.output.rfind(b"\x1b[?7l")
    assert game.output.rfind(b"\x1b[?2004l") > game.output.rfind(b"\x1b[?2004h")


@pytest.mark.parametrize(("way", "status"), [("\x03", 130), ("\x04", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)])
def test_every_way_out_leaves_the_terminal_sane(console, written, way, status):
    game = console("play", written(WALK)).see("Go in")
    assert not termios.tcgetattr(game.tty)[3] & termios.ECHO
    game.press("j")
    game.send(way) if isinstance(way, str) else game.process.send_signal(way)
    assert game.finish() == status
    assert_sane(game)
    assert "Rain on the gate." in game.text
    assert "Traceback" not in game.everything


def test_a_terminal_that_is_closed_ends_the_game_with_its_place_kept(console, written, plain):
    path = written(WALK)
    game = console("play", path).see("Go in").press("1")
    game.hang_up()
    game.process.wait(60)
    assert "Mud in the yard." in plain(["play", path])


def test_a_fault_while_handling_a_key_is_not_swallowed(console, written):
    broken = "import lantern.cli, lantern.ui.terminal.widgets as w; w.MenuWidget.press = None; lantern.cli.main()"
    game = console("play", written(WALK), command=("-c", broken)).see("Go in")
    game.send("1")
    assert game.finish() == 1
    assert "TypeError" in game.text
    assert_sane(game)


def test_keys_typed_ahead_are_all_taken_in_order(console, written):
    game = console("play", written(scene([PROSE] * 9, "ABC")), typed="31").see("Took 1.")
    game.send(f"2{ENTER}3")
    game.see("Took 2.\n\n   › A\n\n   Took 1.\n\n   › C")
    assert [row.strip() for row in game.everything.splitlines() if "Took" in row] == [f"Took {n}." for n in "31213"]


def test_escape_needs_no_second_key_and_opens_every_command(console, written):
    game = console("play", written(WALK)).see("Go in").press(ESC)
    assert "Transcript" in game.text
    assert "Nothing yet." in game.press("2").text


def test_a_dumb_terminal_gets_the_plain_game_without_prompt_toolkit(console, written):
    check = "import sys, lantern.cli; lantern.cli.main(); sys.exit('prompt_toolkit' in sys.modules)"
    game = console("play", written(scene([PROSE])), env={"TERM": "dumb"}, command=("-c", check))
    game.hear("Your choice:")
    game.send("quit\n")
    assert game.finish() == 0
    assert game.output.isascii()
    assert b"\x1b" not in game.output
    assert PROSE.strip() in words_on(game)


def test_plain_mode_shows_an_edit_while_it_waits(console, written):
    game = console("play", written(WALK), "--plain", "--watch")
    game.hear("Your choice:")
    written(WALK.replace("Go in", "Knock"))
    game.hear("1. Knock")
    game.send("1\n")
    game.hear("Mud in the yard.")
    game.process.send_signal(signal.SIGINT)
    assert game.finish() == 130
    assert "Error" not in game.text
