"""The steps that ask something under any rules. Each module is named after its key, and has `read(node, reader)`."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from lantern.machine.procedure import BuiltInStep
from lantern.machine.reader import Reader
from lantern.story.source import Node


@cache
def step_readers() -> dict[str, Callable[[Node, Reader], BuiltInStep]]:
    return {module.name: import_module(f"{__name__}.{module.name}").read for module in iter_modules(__path__)}
