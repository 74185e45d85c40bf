"""A small story with a French translation, written to a folder."""

import polib

from tests.kit import whole

FERRY = """
    title: The Ferry
    author: Ann
    summary: A crossing.
    rules: none
    passes_on: coins
    vars: {coins: {start: 1200, max: 2000, show: bar, name: Coins}}
    scenes:
      quay:
        title: The Quay
        text: The boat is waiting.
        choices:
          board: {label: Go aboard, goto: deck}
          stay: {label: Stay, end: ashore}
      deck:
        title: On Deck
        text: The wind rises.
        choices:
          haul: {label: Haul, roll: {name: Rope, dice: 2D6 - 2, at_least: 7}}
          land: {label: Land, end: ashore}
    endings: {ashore: {title: Ashore, text: All is well.}}
"""
FRENCH = {
    ("title", "The Ferry"): "Le Bac",
    ("summary", "A crossing."): "Une traversée.",
    ("vars.coins.name", "Coins"): "Pièces",
    ("scenes.quay.title", "The Quay"): "Le quai",
    ("scenes.quay.text", "The boat is waiting."): "Le bateau attend.",
    ("scenes.quay.choices.board.label", "Go aboard"): "Embarquer",
    ("scenes.deck.title", "On Deck"): "Sur le pont",
    ("scenes.deck.text", "The wind rises."): "Le vent se lève.",
    ("endings.ashore.title", "Ashore"): "À terre",
}


def po(lines):
    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=(n > 1);"}
    for (context, source), text in lines.items():
        file.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=text))
    return str(file)


def written(folder, story=FERRY, **translations):
    """Each translation is its lines, or its file's text."""
    (folder / "translations").mkdir(parents=True, exist_ok=True)
    (folder / "adventure.yaml").write_text(whole(story), encoding="utf-8")
    for code, lines in translations.items():
        text = lines if isinstance(lines, str) else po(lines)
        (folder / f"translations/{code}.po").write_text(text, encoding="utf-8")
    return folder
