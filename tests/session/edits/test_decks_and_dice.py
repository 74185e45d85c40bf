"""A saved game meets edits to the keys for an author's own rules."""

import pytest

from lantern.loader.index import Symbol
from lantern.machine.prompts import Dealt, Dice, Typed
from tests.kit import load_text
from tests.session.edits.test_restoring import edited
from tests.session.games import begin, choose, notices, offered, prose, resume

STORY = """
rules: none
crew: {sam: {name: Sam}}
vars:
  name: {type: text, start: Ash}
  you: {type: pronouns}
  grit: {start: 5, max: 40}
clocks:
  tide: {size: 4}
achievements:
  waver: {name: Waver}
routines:
  chat: {choices: {nod: {label: Nod}}}
decks:
  night:
    cards:
      owl: {label: Owl, once: true, text: An owl.,
        choices: {wave: {label: Wave, once: true, achieve: [waver]}, go: {label: Go}}}
      fox: {label: Fox}
      elk: {label: Elk}
  day:
    cards:
      lark: {label: Lark}
scenes:
  camp:
    choices:
      look: {label: Look, text: You look., draw: {deck: night, hand: 2}}
      sleep: {label: Sleep, draw: night}
      twice: {label: Twice, steps: [{draw: {deck: night, hand: 2}}, {draw: {deck: night, hand: 2}}], add: {grit: 1}}
      throw: {label: Throw, roll: {dice: D6 + D8 + D10, into: grit}}
      sign: {label: Sign, ask: {label: Name?, into: name}, tick: {tide: 3}}
      riddle: {label: Riddle, ask: {label: What?, answers: {egg: {accepts: [egg], call: chat}, map: {accepts: [map]}}}}
      drill: {label: Drill, repeat: {while: grit < 7, steps: [{add: {grit: 1}}, {call: chat}]}}
"""
HAND = ["look", Dealt(("owl", "fox"))]
IN_CARD = ["sleep", Dealt(("owl",))]
CAMP = ["look", "sleep", "twice", "throw", "sign", "riddle", "drill"]
NO_FOX = ("      fox: {label: Fox}\n", "")
NO_OWL = (STORY[STORY.index("      owl:") : STORY.index("      fox:")], "")


def reopened(saves, answers, *changes, renamed=""):
    session = begin(STORY, saves, physical=True)
    for answer in answers:
        choose(session, answer) if isinstance(answer, str) else session.answer(answer)
    return resume(edited(STORY, *changes, renamed=renamed), saves)


def told(session):
    return session.events[0].text.removeprefix("The adventure has been edited. You are where you were.").strip()


@pytest.mark.parametrize(
    ("changes", "renamed", "hand"),
    [
        (("      fox:", "      bat: {label: Bat, weight: 1000}\n      fox:"), "", ["owl", "fox"]),
        (("      elk: {label: Elk}\n", ""), "", ["owl", "fox"]),
        (("label: Fox", "label: Vixen"), "", ["owl", "fox"]),
        (("hand: 2", "hand: 3"), "", ["owl", "fox"]),
        (
            ("draw: {deck: night, hand: 2}}\n", "steps: [{draw: day}, {draw: {deck: night, hand: 2}}]}\n"),
            "",
            ["owl", "fox"],
        ),
        (NO_FOX, "", ["owl"]),
        ((*NO_FOX, *NO_OWL), "", ["elk"]),
        (("fox:", "cub:"), "{choices: {fox: cub}}", ["owl", "cub"]),
        (("fox:", "cub:", "night", "dark"), "{decks: {night: dark}, choices: {night.fox: cub}}", ["owl", "cub"]),
        (("fox:", "cub:", "night", "dark"), "{decks: {night: dark}, choices: {dark.fox: cub}}", ["owl", "cub"]),
    ],
)
def test_a_hand_is_not_dealt_again_while_any_of_it_is_left(saves, changes, renamed, hand):
    session = reopened(saves, HAND, *changes, renamed=renamed)
    assert (notices(session.events), offered(session)) == (["edited"], hand)


@pytest.mark.parametrize("changes", [(), NO_FOX, ("      fox:", "      bat: {label: Bat}\n      fox:")])
def test_the_text_before_a_hand_is_shown_as_it_now_reads(saves, changes):
    assert prose(reopened(saves, HAND, "You look.", "You peer.", *changes).events) == ["You peer."]


def test_the_second_of_two_draws_follows_its_renamed_deck(saves):
    answers = ["twice", Dealt(("fox", "elk")), "fox", Dealt(("owl", "elk"))]
    session = reopened(saves, answers, "night", "dark", renamed="{decks: {night: dark}}")
    assert offered(session) == ["owl", "elk"]
    assert offered(choose(session, "elk")) == CAMP


@pytest.mark.parametrize(
    ("changes", "renamed"),
    [
        ((), ""),
        ((*NO_FOX, "      elk: {label: Elk}\n", ""), ""),
        (("owl:", "bird:", "night", "dark"), "{decks: {night: dark}, choices: {night.owl: bird}}"),
    ],
)
def test_a_game_inside_a_card_stays_there(saves, changes, renamed):
    session = reopened(saves, IN_CARD, "An owl.", "A barn owl.", *changes, renamed=renamed)
    assert (notices(session.events), prose(session.events)) == (["edited"], ["A barn owl."])
    assert offered(choose(session, "go")) == CAMP


@pytest.mark.parametrize(
    ("answers", "changes"),
    [
        (IN_CARD, NO_OWL),
        (IN_CARD, (*NO_OWL, "      lark:", NO_OWL[0] + "      lark:")),
        (IN_CARD, ("draw: night", "draw: day")),
        (HAND, ("night", "dark")),
        (["throw", Dice((4,))], (", roll: {dice: D6 + D8 + D10, into: grit}", "")),
        (["sign"], (" ask: {label: Name?, into: name},", "")),
        (["riddle", Typed("egg")], ("egg: {accepts: [egg], call: chat}, ", "")),
        (["drill"], ("{add: {grit: 1}}, {call: chat}", "{call: chat}, {add: {grit: 1}}")),
    ],
)
def test_a_game_whose_place_is_gone_falls_back_and_says_so(saves, answers, changes):
    session = reopened(saves, answers, *changes)
    assert "fell-back" in notices(session.events)
    assert session.prompt.label == "What?" if "riddle" in answers else offered(session) == CAMP
    assert (session.state.spent, session.game.values["grit"], session.game.values["tide"]) == (frozenset(), 5, 0)


@pytest.mark.parametrize("entry", ["wave", "night.owl.wave", "dark.bird.wave"])
def test_a_spent_card_and_a_choice_in_it_stay_spent_when_renamed(saves, entry):
    renamed = f"{{decks: {{night: dark}}, choices: {{owl: bird, {entry}: hail}}}}"
    session = reopened(saves, [*IN_CARD, "wave"], "owl:", "bird:", "night", "dark", "wave:", "hail:", renamed=renamed)
    assert session.state.spent == {"decks.dark.bird:bird", "decks.dark.bird:hail"}


def test_the_index_knows_what_a_renaming_uses():
    index = load_text(STORY + "renamed: {choices: {night.cub: fox, night.owl.hail: wave}}").index
    assert index.with_role("renamed") == {
        Symbol("deck", "night"),
        Symbol("card", "fox", "decks.night"),
        Symbol("card", "owl", "decks.night"),
        Symbol("choice", "wave", "decks.night.owl"),
    }


AGAIN = "The dice of this roll have changed, so some must be thrown again."


@pytest.mark.parametrize(
    ("dice", "sides", "words"),
    [("D6 + D8 + D12 + 1", 12, ""), ("D6 + D20 + D10", 20, AGAIN), ("2D6 + D8 + D10", 6, AGAIN), ("D4", 4, AGAIN)],
)
def test_dice_that_have_fallen_stand_as_far_as_they_are_the_same_dice(saves, dice, sides, words):
    session = reopened(saves, ["throw", Dice((4,)), Dice((2,))], "D6 + D8 + D10", dice)
    assert (session.prompt.sides, told(session)) == (sides, words)


def test_a_roll_with_no_terms_left_to_throw_is_settled_once(saves):
    changes = "D6 + D8 + D10", "D6 + 10"
    assert reopened(saves, ["throw", Dice((4,))], *changes).game.values["grit"] == 14
    assert offered(resume(edited(STORY, *changes), saves)) == CAMP


def test_a_roll_that_is_put_in_a_repeat_keeps_its_dice(saves):
    roll = "roll: {dice: D6 + D8 + D10, into: grit}"
    session = reopened(saves, ["throw", Dice((4,))], roll, f"repeat: {{while: grit < 9, {roll}}}")
    assert (session.prompt.sides, told(session)) == (8, "")


@pytest.mark.parametrize(
    ("changes", "grit"),
    [
        (("grit < 7", "grit < 9"), 7),
        (("repeat: {while: grit < 7, steps: [{add: {grit: 1}}, {call: chat}]}", "add: {grit: 1}, call: chat"), 6),
    ],
)
def test_a_round_of_a_repeat_is_finished_and_what_follows_is_as_now_written(saves, changes, grit):
    session = reopened(saves, ["drill"], *changes)
    assert (told(session), choose(session, "nod").game.values["grit"]) == ("", grit)


def test_an_ask_takes_its_new_words_and_answers(saves):
    session = reopened(saves, ["riddle"], "What?", "Well?", "accepts: [egg]", "accepts: [egg, ovum]")
    assert (told(session), session.prompt.label) == ("", "Well?")
    session.answer(Typed("ovum"))
    assert offered(session) == ["nod"]


NO_ASK = (" ask: {label: Name?, into: name},", "")


@pytest.mark.parametrize(
    ("changes", "name", "value"),
    [
        ((*NO_ASK, "type: text, start: Ash", "start: 2, max: 3"), "name", 2),
        ((*NO_ASK, "type: text, start: Ash", "type: pronouns"), "name", "they"),
        ((*NO_ASK, "type: text, start: Ash", "type: character"), "name", None),
        (("type: pronouns", "type: text"), "you", ""),
    ],
)
def test_a_variable_that_becomes_text_or_ceases_to_starts_again(saves, changes, name, value):
    session = reopened(saves, ["sign", Typed("sam")], *changes)
    assert session.game.values[name] == value
    assert told(session) == f'The type of "{name}" has changed, so it has its starting value.'


def test_text_that_is_now_one_of_the_options_stays(saves):
    session = reopened(saves, ["sign", Typed("she")], *NO_ASK, "type: text, start: Ash", "type: pronouns")
    assert (session.game.values["name"], told(session)) == ("she", "")


def test_an_achievement_of_this_game_follows_its_renaming(saves):
    session = reopened(saves, [*IN_CARD, "wave"], "waver", "greeter", renamed="{achievements: {waver: greeter}}")
    assert (session.state.achieved, told(session)) == (("greeter",), "")


def test_an_achievement_that_is_removed_is_dropped(saves):
    session = reopened(saves, [*IN_CARD, "wave"], "waver", "greeter")
    assert (session.state.achieved, told(session)) == ((), 'The achievement "waver" is gone.')


def test_a_clock_that_is_now_hidden_keeps_its_count_and_is_not_spoken_of(saves):
    session = reopened(saves, ["sign"], "size: 4", "size: 2, hidden: true")
    assert (session.game.values["tide"], told(session)) == (2, "")


def test_a_hand_of_all_takes_in_a_new_card_and_a_new_offer(saves):
    story = STORY.replace("You look., draw: {deck: night, hand: 2}", "You look., draw: {deck: night, hand: all}")
    choose(begin(story, saves), "look")
    story = story.replace("hand: all", "hand: all, offer: [go]").replace(
        "      elk:", "      bat: {label: Bat}\n      elk:"
    )
    assert offered(resume(story + "shared_choices: {go: {label: Go}}", saves)) == ["owl", "fox", "bat", "elk", "go"]
