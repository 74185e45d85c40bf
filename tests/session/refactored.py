"""Opens saves in an engine whose every class has another name, and every struct another field.

`python -m tests.session.refactored FOLDER` checks the release's saves, and prints what it sees of those in the folder.
"""

import builtins
import json
import sys
import types
from itertools import count

import msgspec


def refactor_classes_as_they_are_made():
    build_class, numbers = builtins.__build_class__, count()

    def refactored(body, name, *bases, **options):
        made = build_class(body, name, *bases, **options)
        if not made.__module__.startswith("lantern."):
            return made
        name = made.__name__ = made.__qualname__ = f"Class{next(numbers)}"
        if not issubclass(made, msgspec.Struct) or "extra_field" in made.__struct_fields__:
            return made
        # By keyword, and so last even in a subclass that adds fields with no default.
        members = {"__module__": made.__module__, "__annotations__": {"extra_field": int}, "extra_field": 7}
        base = made[made.__parameters__] if getattr(made, "__parameters__", ()) else made
        return types.new_class(name, (base,), {"kw_only": True}, lambda namespace: namespace.update(members))

    builtins.__build_class__ = refactored


if __name__ == "__main__":
    assert "lantern" not in sys.modules
    refactor_classes_as_they_are_made()

    from lantern.story.blocks import Call
    from tests.session.test_refactoring import check_released_saves, seen_after_an_edit

    assert (Call.__name__ != "Call", len(Call.__struct_fields__)) == (True, 2)
    check_released_saves()
    print(json.dumps(seen_after_an_edit(sys.argv[1])))
