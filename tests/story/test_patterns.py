import re

import pytest

from lantern.story.patterns import deferred


def test_a_deferred_pattern_matches_with_its_flags():
    pattern = deferred("d([0-9])", re.IGNORECASE)
    assert (pattern.findall("D6 d8"), pattern.findall("d4"), pattern.fullmatch("d")) == (["6", "8"], ["4"], None)


def test_it_is_compiled_only_when_it_is_used():
    pattern = deferred("(")
    with pytest.raises(re.error):
        pattern.search("")
