"""How assembly asks for the author's words. `translating` overrides each of these, and this leaves them as written."""

from collections.abc import Collection

from lantern.i18n.english import ENGLISH, Language
from lantern.story.source import Node
from lantern.story.text import KeptLine


class Original:
    is_translation = False

    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language
        self.retold: list[KeptLine] = []
        """Each note or text variable's value that is translated."""

    def translation(self, source: str, owner: Node, key: str = "", hint: str = "") -> Node | None:
        """Of words that are in `owner`, or are or would be under its `key`."""
        return None

    def shown(self, owner: Node, key: str, default: str = "") -> str:
        return self.words(owner[key].text(default), owner, key)

    def words(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        return text

    def keep(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        self.language.names.pop(text, None)  # It may be one of the rules' own too.
        return text

    def keep_own(self, names: Collection[str]) -> None:
        for name in names if self.language is not ENGLISH else ():
            self.language.names.setdefault(name, self.language.message("", name, {}))

    def forms(self, owner: Node, key: str, hint: str) -> list[Node]:
        return owner[key].each()
