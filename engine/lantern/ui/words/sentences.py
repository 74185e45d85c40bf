"""Sentences that end in an author's or a player's words, which may bring their own punctuation."""


def full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?", "…", "。")) else f"{text}."
