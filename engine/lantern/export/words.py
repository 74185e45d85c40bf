"""The page's own words. All that it says of a game comes from the engine."""

from lantern.i18n import _, current, pgettext


def page_words() -> dict[str, str]:
    return {
        # Patterns, which the page fills in
        "labelled": _("{label}: {text}", label="{label}", text="{text}"),
        "fullStop": pgettext("the end of a sentence", "."),
        "hundredPercent": current().percentage(100),
        # Starting
        "loading": _("Lighting the lantern…"),
        "needsScript": _("This story needs JavaScript, which is turned off in this browser."),
        "needsWasm": _("This story needs WebAssembly, which this browser lacks or has turned off."),
        "cannotStart": _(
            "The story could not start in this browser. A newer one, or a fresh copy of the page, may do."
        ),
        "recovered": _("Something went wrong, so you are back where the game was last saved."),
        # The title screen
        "begin": _("Begin"),
        "newGame": _("New game"),
        "continue": _("Continue"),
        "lastGame": _("Your last game"),
        "options": _("Begin with options"),
        "titleScreen": _("Title screen"),
        "language": _("Language"),
        "about": _("Made with Lantern"),
        # Setting out
        "back": _("Back"),
        "sheet": _("Sheet"),
        "whichCrew": _("Which crew?"),
        "earlierGame": _("Earlier game"),
        "freshCrew": _("A fresh crew"),
        "afresh": _("Start afresh"),
        "crewFile": _("Bring a crew from a file"),
        "earlierFile": _("Go on from an earlier story's file"),
        "newcomers": _("Make a character before the first scene."),
        "fewer": _("One fewer"),
        "more": _("One more"),
        "howToPlay": _("How you play"),
        # A game
        "story": _("The story"),
        "standing": _("Where things stand"),
        "question": _("What do you do?"),
        "theEnd": _("The end"),
        "tools": _("Game"),
        "suggested": _("Suggested"),
        "toChoices": _("To the choices"),
        "answer": _("Answer"),
        "done": _("Done"),
        "faces": _("What the dice show"),
        "erase": _("Erase"),
        "dropped": _("does not count"),
        "objective": _("Objective:"),
        "foe": pgettext("in a fight", "foe"),
        "acting": pgettext("in a fight", "acting"),
        "out": pgettext("in a fight", "out"),
        "finish": _("Finish"),
        "crewKept": _("A sequel on this site can go on from this game. For one elsewhere, take it as a file."),
        "downloadCrew": _("Download for a sequel"),
        "yourNote": _("A note of your own"),
        "write": _("Write"),
        "eraseNote": _("Erase a note"),
        # The menu
        "menu": _("Menu"),
        "close": _("Close"),
        "cancel": _("Cancel"),
        "readTranscript": _("Transcript"),
        "downloadTranscript": _("Download as Markdown"),
        "ownDice": _("Roll your own dice"),
        "seededDice": _("Let Lantern roll the dice"),
        "reading": _("Text and colours"),
        "textSize": _("Text size"),
        "smaller": _("Smaller text"),
        "larger": _("Larger text"),
        "theme": _("Colours"),
        "auto": pgettext("colours", "Auto"),
        "light": pgettext("colours", "Light"),
        "dark": pgettext("colours", "Dark"),
        "shortcuts": _("Single keys choose and give commands"),
        # Help
        "playing": _("Playing"),
        "helpChoosing": _(
            "Tap a choice, or press its number. A percentage beside it is your chance. A dashed die does not count."
        ),
        "helpSaving": _("The game is saved in this browser after every move. The menu can download it."),
        "helpBoard": _board_help(),
        "keys": _("Keys"),
        "helpArrows": _("Move through the choices. Enter takes one"),
        # Saves
        "savedGames": _("Saved games"),
        "saveOrLoad": _("Save or load"),
        "saveAs": _("Keep this moment under a name"),
        "save": _("Save"),
        "replace": _("Replace it"),
        "load": _("Load"),
        "download": _("Download"),
        "downloadGame": _("Download this game"),
        "openFile": _("Open a saved file"),
        "delete": _("Delete"),
        "reallyDelete": _("Delete this save? That cannot be undone."),
        "inPlay": _("In play"),
        "earlierGames": _("Earlier games"),
        "noSaves": _("Nothing is saved yet."),
        "badFile": _("That file is damaged, and cannot be played. Your own games are as they were."),
        "unreadableFile": _("That file cannot be read."),
        "notSaved": _("Not being saved"),
        "storageRefused": _(
            "This browser will not let the page store anything. You can play on, and download your game."
        ),
        "storageFull": _("This browser's storage is full. You can play on, and download your game or delete old ones."),
        "savedAgain": _("Saving works again, and nothing was lost."),
    }


def _board_help() -> str:
    if current().is_right_to_left:
        return _(
            "The board is in turn order. A circle is one of the crew, and a triangle a foe. "
            "Range is a dot that moves left with distance, and cover is a shield that fills."
        )
    return _(
        "The board is in turn order. A circle is one of the crew, and a triangle a foe. "
        "Range is a dot that moves right with distance, and cover is a shield that fills."
    )
