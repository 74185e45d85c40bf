import pytest

from tests.kit import Play


def told(text, pronouns):
    return Play(f"""
        rules: none
        crew: {{ash: {{name: Ash, pronouns: {pronouns}}}}}
        vars: {{you: {{type: pronouns, start: {pronouns}}}, quick: true}}
        scenes: {{a: {{text: "{text}", end: out}}}}
        endings: {{out: {{}}}}
    """).narration


@pytest.mark.parametrize("who", ["you", "ash"])
@pytest.mark.parametrize(
    ("verb", "singular"),
    [
        *[("run", "runs"), ("go", "goes"), ("undo", "undoes"), ("boo", "boos"), ("radio", "radios")],
        *[("worry", "worries"), ("play", "plays"), ("watch", "watches"), ("stomach", "stomachs")],
        *[
            ("push", "pushes"),
            ("miss", "misses"),
            ("fix", "fixes"),
            ("buzz", "buzzes"),
            ("have", "has"),
            ("Try", "Tries"),
        ],
    ],
)
def test_a_verb_agrees(who, verb, singular):
    assert told(f"So {verb}{{{who}.s}} on.", "she") == f"So {singular} on."
    assert told(f"So {verb}{{{who}.s}} on.", "they") == f"So {verb} on."


@pytest.mark.parametrize("text", ["*hurry*{you.s}", "{quick: hurry|walk}{you.s}", "{quick: hurry{you.s}}"])
def test_a_verb_agrees_in_emphasis_and_alternatives(text):
    assert (told(text, "he"), told(text, "they")) == ("hurries", "hurry")


def test_a_number_can_show_its_sign():
    assert told("Wits {2 >= 0: +}{1 + 1}, Luck {0 - 2 >= 0: +}{0 - 2}", "he") == "Wits +2, Luck −2"
