import pytest

from lantern.session.edits.fingerprints import fingerprint
from tests.kit import adventure

CHOICE = (
    "{label: Go, text: Two words., give: [key], credits: 1000, set: {seen: true}, test: {skill: recon, success: {}}}"
)


def fingerprint_of(*change):
    assert change[0] in CHOICE
    story = f"""
        pregens: [echo]
        vars: {{seen: false}}
        items: {{key: {{name: Key}}}}
        scenes: {{hall: {{choices: {{go: {CHOICE.replace(*change).replace("success: ", "failure: {}, success: ")}}}}}}}
    """
    return fingerprint(adventure(story).blocks["scenes.hall:go"])


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("label: Go", "label: Leave, if: not seen, once: true", False),
        ("Two words.", '"Two\\nwords.\\n"', False),
        ("give: [key], credits: 1000", 'credits: "1,000", give: key', False),
        ("seen: true", "seen: yes", False),
        ("success: {}", "success: ", False),
        ("Two", "Three", True),
        ("1000", "1001", True),
        ("give", "take", True),
        ("recon", "charm", True),
        ("success: {}", "success: {text: Yes.}", True),
    ],
)
def test_only_what_the_block_says_counts(old, new, counts):
    assert (fingerprint_of(old, new) != fingerprint_of(old, old)) == counts
