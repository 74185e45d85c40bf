"""A game master for solo tabletop adventures written in YAML.

`load`, `validate` and `play` are the Python API, and everything else in the package is internal.
Each imports what it needs when it is called, so that the `lantern` command starts quickly.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from lantern.machine.adventure import Adventure
    from lantern.ui.protocol import ProtocolGame

__all__ = ["load", "play", "validate"]


def load(path: str | os.PathLike[str], *, language: str | None = None) -> Adventure:
    """Reads an adventure, by path or bundled id. Raises `ValueError` if it has errors, or no such translation."""
    from lantern.loader import excerpts, loading

    loaded = loading.load(_located(path))
    if language is not None:
        from lantern.loader.translations.loading import in_language

        loaded = in_language(loaded, language)
    if loaded.adventure is None:
        raise ValueError(excerpts.render(loaded.diagnostics, loaded.sources))
    return loaded.adventure


def validate(path: str | os.PathLike[str], *, prove: bool = True) -> dict[str, Any]:
    """One adventure's entry in `lantern validate --format json`: its `path`, `proof` and `diagnostics`."""
    from lantern.analysis import reports, validation

    return reports.as_data(os.fspath(path), validation.validate(_located(path), prove=prove))


def play(
    adventure: Adventure,
    *,
    crew: Iterable[str] | None = None,
    seed: int | None = None,
    physical_dice: bool = False,
    screen: bool = False,
) -> ProtocolGame:
    """Starts a game that is played by the messages of the JSON protocol, and that touches no file."""
    from lantern import i18n
    from lantern.loader.recursion import deep_stack
    from lantern.machine.prompts import RefusedError
    from lantern.session.session import Session
    from lantern.session.setup import Setup
    from lantern.story.spelling import normal
    from lantern.ui.protocol import ProtocolGame

    setup = Setup(crew=None if crew is None else tuple(map(normal, crew)), seed=seed, physical=physical_dice)
    try:
        with deep_stack(), i18n.language(adventure.language):
            return ProtocolGame(Session.new(adventure, setup), screen)
    except RefusedError as error:
        raise ValueError(error.message) from None


def _located(path: str | os.PathLike[str]) -> Path:
    from lantern.loader.locating import find

    found = find(os.fspath(path))
    if found is None:
        raise FileNotFoundError(f'there is no adventure "{os.fspath(path)}"')
    return found
