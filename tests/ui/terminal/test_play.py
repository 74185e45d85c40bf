"""Each part of the game, on the real screen."""

import re

from tests.ui.console import DOWN, END, ENTER, ESC, MORE, RIGHT, UP
from tests.ui.stories import BRAWL, NIGHT_SHIFT, OPEN, WALK, scene
from tests.ui.wandering import keys_to_an_ending


def test_a_choice_shows_its_test_and_what_follows_is_told_once(console):
    game = console("play", NIGHT_SHIFT, "--dice", "physical").see("The Airlock")
    assert re.fullmatch(r" ❯ 1  Go through the lockers +Recon +42%", game.row_with("lockers"))
    assert game.row_with("If it fails").strip() == "68% for 1 Momentum. If it fails: Alarm clock +1."
    assert game.rows[-2].startswith(" Alarm □□□")
    assert re.fullmatch(r" Kit Marlow ◆3 +c crew  j journal  u undo  \? help", game.rows[-1])

    game.press("r", ENTER).read_on()
    assert "› Go through the lockers" in game.everything
    assert "Go through the lockers. If it fails: Alarm clock +1." in game.text
    assert game.row_with("42%").startswith(" ❯ 1  Kit")
    assert game.row_with("68%").startswith("   2  Kit")

    game.press("1").see("roll 2 dice").press("7", ENTER)
    assert "This roll needs 2 dice, each from 1 to 6." in game.text
    game.press("1", "2", ENTER).read_on()
    assert "[1] [2]" in game.everything
    assert game.everything.count("Alarm clock: up 1, to 1 of 3.") == 1
    assert game.rows[-2].startswith(" Alarm ■□□")

    game.press("1").read_on()
    assert "× You don't know it." in game.row_with("Enter the code")
    assert "❯" in game.row_with("Force the door")
    assert "Not available: You don't know it." in game.press("1").text
    assert "There is no 7. Choose from 1 to 3." in game.press("7").text
    assert "Choose with a number" in game.press("x").text


def test_pages_leave_the_screen_the_scrollback_and_the_save_as_they_were(console, saves):
    game = console("play", NIGHT_SHIFT).see("The Airlock")
    save = saves / "night_shift" / "auto.json"
    before = game.everything, save.read_bytes()
    for key, words in (("c", "Night Eyes"), ("j", "0 of 3"), ("?", "Take back your last choice")):
        assert words in game.press(key).text
        game.press(ESC)
        assert (game.everything, save.read_bytes()) == before
    assert "Momentum" in "".join(game.press(key).text for key in ("?", " ", " "))


def test_saving_loading_undoing_and_continuing(console, written, saves):
    path = written(WALK)
    game = console("play", path).see("The Gate")
    game.press("s", *"gate", ENTER).see('Saved as "gate".')
    game.press("1", "1").see("You are stuck")
    game.press("1").see("Climb into the pit")
    assert re.search(r"1  gate +The Gate; Kit; \d+ \w+ \d{4} \d\d:\d\d", game.press("l").text)
    game.press("1").see("Go home").press("1").send("q")
    assert game.finish() == 0
    assert 'Saved in slot "auto"' in game.text

    title = console().see("Continue")
    assert title.row_with("Continue").split()[:3] == ["❯", "1", "Continue"]
    assert "The Yard; Kit" in title.text
    title.press(ENTER).see("Mud in the yard.").press("t")
    assert "## The Yard" in (saves / "sample" / "transcript.md").read_text("utf-8")


def test_choosing_a_crew_with_each_sheet_in_view_and_making_your_own(console, written):
    game = console("play", written(OPEN)).see("Set out with Edda and Echo")
    assert "Light-Blind" not in game.text
    assert "Light-Blind" in game.press(DOWN, DOWN).text
    assert "foreman" not in game.text
    assert "foreman" in game.press(RIGHT).text
    assert "□ Edda" in game.press("o").text
    game.press("4").see("Set out with Echo and someone of your own").press("1")
    while "on the dock" not in game.read_on().text:
        if re.search(r"^ ❯$", game.text, re.MULTILINE):
            game.press(*"Quill", "x", "\x7f")
        game.press(ENTER)
    assert "Echo and Quill on the dock." in game.text


def test_a_long_menu_scrolls_and_takes_numbers_of_two_digits(console, written):
    game = console("play", written(scene(["A hall."], [f"Door {n}" for n in range(1, 41)]))).see("A hall.")
    assert re.search(r"↓ \d+ more", game.text)
    assert "Door 40" not in game.text
    assert "❯ 41  Stop" in game.press(END).text
    assert "❯ 40  Door 40" in game.press(UP).text
    assert "Enter takes 3" in game.press("3").text
    assert "Took 37." in game.press("7").text
    assert "Took 3." in game.press("3", ENTER).text
    game.send(f"12{ENTER}9")
    assert "Took 1." not in game.see("Took 9.").everything
    assert "Took 12." in game.everything


def test_no_text_scrolls_away_unread_and_the_scrollback_holds_it_once(console, written):
    paragraphs = [f"Paragraph {n} " + "goes on and on " * 9 + f"to end{n}." for n in range(20)]
    game = console("play", written(scene(paragraphs))).see(MORE)
    seen = game.text
    while MORE in game.text:
        seen += game.press("1").text
    assert "Took" not in seen
    for n in range(20):
        assert f"Paragraph {n} " in seen
        assert f"end{n}." in seen
        assert game.everything.count(f"end{n}.") == 1
    assert not any("❯" in row or "▸" in row or "help" in row for row in game.screen.scrollback)


def test_a_long_read_marks_where_to_go_on_and_can_be_skipped(console, written):
    game = console("play", written(scene([f"Line {n}." for n in range(60)]))).see("End skip")
    last = int(re.findall(r"Line (\d+)", game.text)[-1])
    assert f" ▸ Line {last + 1}." in game.press(" ").text
    game.send("  ")
    assert MORE in game.see(f"▸ Line {3 * last + 3}.").text
    assert "Go on" in game.press(END).text
    assert re.findall(r"Line (\d+)", game.everything) == [str(n) for n in range(60)]


def test_a_fight_reads_at_a_glance_and_one_key_fights_on(console, written):
    game = console("play", written(BRAWL), "--seed", 1).see("Charge the drone")
    assert "Fight" in game.row_with("Charge the drone")
    game.press("1").read_on()
    assert "Engaged" in game.row_with("▲ Drone")
    assert "Engaged" in game.row_with("● Kit")
    assert len(re.findall("▸ [●▲]", game.text)) == 1
    assert game.row_with("❯").endswith("%")
    assert "a fight on" in game.text
    assert "Drone (foe" in game.press("c").text
    game.press(ESC, "a").read_on()
    assert "The bay is quiet." in game.text
    assert "▲" not in game.everything
    assert "Auto is for fights." in game.press("a").text


def test_an_edit_shows_while_the_author_waits_at_a_menu(console, written):
    path = written(WALK)
    game = console("play", path, "--watch").see("Go home")
    assert '"Use the postern" is hidden by if: seen' in game.press("v").text
    assert re.search(r"story.yaml:\d+", game.text)
    assert "seen = false" in game.text
    game.press(ESC)
    written(WALK.replace("Go home", "Turn back"))
    game.see("Turn back")
    written(WALK.replace("end: home", "end: hom"))
    game.see("unknown-ending").read_on()
    assert 'did you mean "home"?' in game.text
    assert "Turn back" in game.text


def test_the_cold_lantern_is_played_to_an_ending(console):
    game = console("play", "--seed", 1).see("Set out").press(ENTER)
    for key in keys_to_an_ending(game, seed=1):
        game.press(key)
    assert "What your choices led to" in game.everything
    assert re.search(r"Endings found: 1 of \d", game.everything)
    game.send(ENTER)
    assert game.finish() == 0


def test_a_story_menu_waits_for_room_rather_than_hide_a_choice(console, written):
    doors = "\n".join(f"          d{n}: {{label: Door {n}, end: done}}" for n in range(1, 8))
    story = f"""
    pregens: [edda]
    scenes:
      hall:
        text: {[f"Paragraph {n}." for n in range(8)]}
        choices:
{doors}
    endings:
      done: {{title: Done, text: Out.}}
    """
    game = console("play", written(story)).see(MORE).read_on()
    assert "Door 1" in game.text
    assert "Door 7" in game.text


def test_a_roll_that_cannot_be_paid_for_is_left_out(console, written):
    story = """
    pregens: [bram, echo]
    scenes:
      yard:
        test: {skill: close_quarters, success: {text: Won.}, failure: {text: Lost.}}
        goto: rest
      rest:
        choices:
          again: {label: Again, goto: yard}
          stop: {label: Stop, end: done}
    endings:
      done: {title: Done, text: Out.}
    """
    game = console("play", written(story), "--crew", "bram,echo").see("Who tries?")
    assert game.row_with("for 2 Momentum").startswith("   2  Bram")
    game.press("2").read_on().press("r", "1").read_on()
    assert "×" not in game.text
    assert game.row_with("8%").startswith("   2  Echo")


def test_one_key_takes_any_command_in_the_menu_of_them(console, written):
    game = console("play", written(WALK)).see("Go in").press(ESC)
    assert "Auto" not in game.text
    assert "── Crew" in game.press("1").text


def test_escape_leaves_a_fights_other_moves_and_then_opens_the_commands(console, written):
    game = console("play", written(BRAWL), "--seed", 1).see("Charge the drone").press("1").read_on()
    while "Kit's turn" not in game.text:
        game.press(ENTER).read_on()
    game.press(game.row_with("Something else").split()[0]).read_on()
    assert "Kit's other moves" in game.text
    assert "Esc back" in game.text
    assert "Kit's turn" in game.press(ESC).text
    assert "Stop playing for now" in game.press(ESC).text


def test_the_status_bar_is_explained_once_and_only_before_a_clock_has_moved(console):
    game = console("play", NIGHT_SHIFT, "--dice", "physical").see("The Airlock")
    assert "Status bar. Alarm is a clock: press j to read more. ◆ is Momentum." in game.text
    game.press(ENTER).read_on().see("roll 2 dice").press("1", "2", ENTER).read_on()
    assert game.everything.count("Status bar.") == 1
    game.send("q")
    game.finish()
    assert "Status bar." not in console("play", NIGHT_SHIFT).see("Alarm ■□□").read_on().everything


def test_the_right_arrow_turns_a_page(console):
    game = console("play", NIGHT_SHIFT).see("The Airlock").press("?", RIGHT)
    assert "── Help" in game.text
    assert "Take that choice" not in game.text


def test_trying_another_way_passes_over_the_spending_of_xp(console, written):
    game = console("play", written(WALK.replace("armor: 30", "xp: 9"))).see("Go home").press("2").read_on()
    game.see("Keep the XP").press(ENTER).read_on().press(END, ENTER).read_on()
    assert "Undone: Go home" in game.text
    assert "❯ 1  Go in" in game.text


def test_the_status_bar_is_not_explained_before_there_is_a_crew_on_it(console):
    game = console("play", "cold_lantern", "--crew", "new").see("name").press("M", ENTER).see("pronouns?")
    assert "Status bar." not in game.everything
