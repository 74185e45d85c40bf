"""A page with no browser: tabs that share a list of changes, as real ones share IndexedDB."""

import json
from base64 import b64encode
from pathlib import Path

import msgspec

from lantern.export.works import Work, localised_codes, shipped_catalogues
from lantern.ui.web.host import Connection
from tests.kit import load_text


class Tab:
    def __init__(self, browser, *stories):
        """Each story is its text, or is loaded already."""
        loaded = [load_text(story) if isinstance(story, str) else story for story in stories]
        works = [Work.of(it, Path()) for it in loaded]
        packed = [work.packed() for work in works], shipped_catalogues(localised_codes(works))
        self._connection = Connection(*map(msgspec.json.encode, packed))
        self._browser, self._seen, self._behind = browser, 0, False
        self.adventures = [it.adventure.id for it in loaded]
        self.can_store, self.languages = True, {}

    def __call__(self, action, **arguments):
        request = {
            "action": action,
            "arguments": arguments,
            "stored": self._browser[self._seen :],
            "unsaved": self._behind,
            "languages": self.languages,
        }
        answer = json.loads(self._connection.answer(json.dumps(request)))
        self._behind = not self.can_store and (self._behind or bool(answer["changes"]))
        self._browser += answer["changes"] if self.can_store else []
        self._seen, self.view = len(self._browser), answer["view"]
        return self.view

    def choose(self, *options):
        return [self("send", message={"choose": option}) for option in options][-1]

    def command(self, command):
        return self("send", message={"command": command})

    def open_file(self, content, name="game.json"):
        content = content.encode() if isinstance(content, str) else content
        return self("open_file", name=name, size=len(content), base64=b64encode(content).decode())

    def slots(self, adventure="sample"):
        return sorted(saved["slot"] for saved in self("saves", adventure=adventure)["saves"])


def texts(paragraphs):
    return ["".join(span["text"] for span in paragraph["spans"]) for paragraph in paragraphs]


def notices(view):
    return [event["code"] for event in view["reply"]["events"] if event["type"] == "notice"]
