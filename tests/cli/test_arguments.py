"""What someone who is new to a terminal types."""

import pytest

pytestmark = pytest.mark.usefixtures("marsh")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("check story", 'did you mean "validate"?'),
        ("story", "`lantern play story`"),
        ("new The Salt Wedding", "Put a name with spaces in quotes"),
        ("map story story.html", "-o FILE"),
        ("play story --set promised", "has.key=true"),
        ("play story --set promised=true credits=2", "a --set of its own"),
        ("play story --set promised=true,credits=2", "a --set of its own"),
        ("simulate story --runs many", "give a number"),
        ("validate story/walkthroughs/happy.yaml", 'not an adventure by itself. Did you mean "story"?'),
        ("play story --from story", "only if it has a --slot"),
    ],
)
def test_a_wrong_call_is_told_what_to_type(lantern, words, advice):
    result = lantern(*words.split())
    assert (result.status, advice in result.err) == (2, True)


def test_help_is_a_word_too(lantern):
    assert lantern("help") == lantern("--help")
    assert lantern("help", "map") == lantern("map", "--help")


def test_a_number_may_have_commas(lantern):
    assert ": 1,200 games" in lantern("simulate", "story", "--runs", "1,200", "--jobs", 1).out
