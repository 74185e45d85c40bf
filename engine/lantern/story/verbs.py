"""The form of an English verb that follows she, he or it."""

from lantern.story.patterns import deferred

_IRREGULAR = {"have": "has", "are": "is", "be": "is", "were": "was", "quiz": "quizzes", "whiz": "whizzes"}
_TAKES_ES = deferred(r"(?:[sxz]|sh|(?<!stoma)ch|(?:go|do|echo|veto|zero|lasso))$")
_TAKES_IES = deferred(r"[^aeiou]y$")


def third_person(verb: str) -> str:
    lower = verb.lower()
    if lower in _IRREGULAR:
        return _IRREGULAR[lower] if verb[0].islower() else _IRREGULAR[lower].capitalize()
    if _TAKES_IES.search(lower):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if _TAKES_ES.search(lower) else f"{verb}s"


def plain_form(verb: str) -> str:
    """The reverse, for a verb that may be plain already."""
    stems = (f"{verb[:-3]}y" if len(verb) > 4 else "", verb[:-2], verb[:-1])
    return next((stem for stem in stems if stem and third_person(stem) == verb), verb)
