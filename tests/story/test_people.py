import pytest

from lantern.story.people import Person


@pytest.mark.parametrize(
    ("pronouns", "forms"),
    [
        ("", "they them their theirs themself"),
        ("ze/hir", "ze hir hir hirs hirself"),
        ("thon", "thon thon thon thons thonself"),
        ("fae/faer/faer/faers/faeself", "fae faer faer faers faeself"),
    ],
)
def test_pronouns_that_are_left_out_follow_from_the_last_one_given(pronouns, forms):
    person = Person("Kit", "Kit", pronouns)
    assert [person.word(word) for word in ("they", "them", "their", "theirs", "themself")] == forms.split()
