"""A saved game meets an adventure that its author has edited."""

import pytest

from lantern.machine.prompts import Dice, Ended, RefusedError, Roll
from tests.session.games import begin, choose, files, notices, offered, prose, resume

STORY = """
pregens: [echo]
vars:
  coins: {start: 0, max: 9}
  mood: {start: calm, options: [calm, cross]}
  seen: false
clocks:
  alarm: {size: 4}
items:
  key: {name: Key}
routines:
  chat:
    choices:
      nod: {label: Nod}
scenes:
  hall:
    choices:
      rob: {label: Rob, once: true, add: {coins: 5}, tick: {alarm: 3}, give: [key], set: {mood: cross, seen: true}}
      down: {label: Down, add: {coins: 1}, goto: vault}
      quit: {label: Quit, end: out}
  vault:
    text: A vault.
    choices:
      talk: {label: Talk, call: chat}
      up: {label: Up, goto: hall}
endings:
  out: {title: Out, text: Done.}
"""


def edited(story, *changes, renamed=""):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in story
        story = story.replace(old, new)
    return story + (renamed and f"renamed: {renamed}\n")


def reopened(saves, options, *changes, renamed="", story=STORY):
    choose(begin(story, saves), *options)
    return resume(edited(story, *changes, renamed=renamed), saves)


def test_an_inserted_choice_is_offered_and_moves_nothing(saves):
    session = reopened(saves, ["rob"], "      rob:", "      new: {label: New}\n      rob:")
    assert (notices(session.events), offered(session)) == (["edited"], ["new", "down", "quit"])
    assert session.game.values["coins"] == 5


def test_edited_text_is_shown_as_it_now_reads(saves):
    assert prose(reopened(saves, ["down"], "A vault.", "A crypt.").events) == ["A crypt."]


@pytest.mark.parametrize(
    ("changes", "name", "value"),
    [
        (("vars:", "vars:\n  luck: {start: 2, max: 3}"), "luck", 2),
        (("max: 9", "max: 3"), "coins", 3),
        (("start: 0, max: 9", "start: 8, min: 7, max: 9"), "coins", 7),
        (("size: 4", "size: 2"), "alarm", 2),
        (("cross", "angry"), "mood", "calm"),
        (("seen: false", "seen: {start: 0, max: 2}", "seen: true", "seen: 1"), "seen", 0),
    ],
)
def test_values_fit_what_is_now_declared(saves, changes, name, value):
    assert reopened(saves, ["rob"], *changes).game.values[name] == value


def test_a_deleted_variable_and_item_are_dropped(saves):
    session = reopened(saves, ["rob"], "  seen: false\n", "", ", seen: true", "", "key", "card")
    assert "seen" not in session.game.values
    assert session.state.items == ()


def test_everything_can_be_renamed_at_once(saves):
    names = {"hall": "lobby", "vault": "safe", "coins": "cash", "alarm": "siren", "key": "card", "chat": "natter"}
    changes = [word for pair in (names | {"rob": "steal", "nod": "agree"}).items() for word in pair]
    renamed = """{scenes: {hall: lobby, vault: safe}, vars: {coins: cash}, clocks: {alarm: siren},
      items: {key: card}, routines: {chat: natter}, choices: {hall.rob: steal, nod: agree}}"""
    session = reopened(saves, ["rob", "down", "talk"], *changes, renamed=renamed)
    game = session.game
    assert (notices(session.events), offered(session)) == (["edited"], ["agree"])
    assert (game.scene, game.items, game.visited) == ("safe", ("card",), {"lobby"})
    assert (game.values["cash"], game.values["siren"]) == (6, 3)
    assert offered(choose(session, "agree", "up")) == ["down", "quit"]
    for _ in range(5):
        session.undo()
    assert offered(session) == ["steal", "down", "quit"]


def test_a_scene_renamed_twice_is_followed(saves):
    assert reopened(saves, ["down"], "vault", "c", renamed="{scenes: {vault: b, b: c}}").game.scene == "c"


def test_two_scenes_can_swap_ids_and_are_swapped_once(saves):
    swap = ("hall", "@", "vault", "hall", "@", "vault")
    swapped = edited(STORY, *swap, renamed="{scenes: {hall: vault, vault: hall}}")
    choose(begin(STORY, saves), "down")
    assert choose(resume(swapped, saves), "talk", "nod").game.scene == "hall"
    session = resume(swapped + "# Another edit.\n", saves)
    assert (notices(session.events), session.game.scene) == (["edited"], "hall")


def test_a_renamed_ending_stays_reached_and_found(saves):
    changes = ("end: out", "end: away", "  out:", "  away:")
    session = reopened(saves, ["quit"], *changes, renamed="{endings: {out: away}}")
    assert session.prompt == Ended("away")
    session.undo()
    assert session.endings_found() == {"away"}


def test_a_once_choice_stays_taken_when_it_becomes_shared(saves):
    rob = next(line for line in STORY.splitlines(keepends=True) if "rob:" in line)
    changes = (rob, "", "  hall:\n", "  hall:\n    offer: [rob]\n", "scenes:", f"shared_choices:\n{rob}scenes:")
    assert offered(reopened(saves, ["rob"], *changes)) == ["down", "quit"]


def test_a_deleted_scene_falls_back_and_no_effect_runs_twice(saves):
    session = reopened(saves, ["rob", "down", "talk"], "vault", "cellar")
    assert (notices(session.events), offered(session)) == (["kept", "fell-back"], ["down", "quit"])
    assert choose(session, "down").game.values["coins"] == 6
    assert len(session.answers()) == 2


def test_if_nothing_fits_the_save_is_refused_and_left_alone(saves):
    choose(begin(STORY, saves), "down")
    before = files(saves.folder)
    with pytest.raises(RefusedError, match="no part of this game fits"):
        resume(edited(STORY, "vault", "cellar", "hall", "lobby"), saves)
    assert files(saves.folder) == before


def test_a_change_of_rules_is_refused(saves):
    with pytest.raises(RefusedError, match="no part of this game fits"):
        reopened(saves, [], "pregens: [echo]", "rules: star_heist")


def test_a_menu_left_with_nothing_to_offer_is_passed_over_for_good(saves):
    changes = ("{label: Nod}", "{label: Nod, if: coins > 8}", "call: chat", "steps: [{call: chat}, {add: {coins: 2}}]")
    assert offered(reopened(saves, ["down", "talk"], *changes)) == ["talk", "up"]
    session = resume(edited(STORY, *changes), saves)
    assert session.game.values["coins"] == 3
    session.undo()
    assert (offered(session), session.game.values["coins"]) == (["talk", "up"], 1)


def test_an_edit_can_free_a_stuck_player(saves):
    story = "pregens: [echo]\nscenes:\n  hall:\n    choices:\n      only: {label: Only, once: true}\n"
    assert offered(reopened(saves, ["only"], "choices:", "choices:\n      more: {label: More}", story=story)) == [
        "more"
    ]


def sequence(*steps, key="steps"):
    """A story in which `go` runs these blocks."""
    return f"""
pregens: [echo]
vars: {{coins: {{start: 0, max: 99}}}}
clocks:
  bell: {{size: 1, when_full: {{choices: {{listen: {{label: Listen}}}}}}}}
routines:
  ask: {{choices: {{answer: {{label: Answer}}}}}}
shared_choices:
  pray: {{label: Pray, choices: {{kneel: {{label: Kneel}}}}}}
scenes:
  hall: {{choices: {{go: {{label: Go, {key}: [{", ".join(steps)}]}}}}}}
"""


PAY = "{add: {coins: 10}}"
TEXT = "{text: Words.}"
MENU = "{choices: {yes: {label: Yes}}}"
OTHER_MENU = "{choices: {maybe: {label: Maybe}}}"
CALL = "{call: ask}"
BELL = "{tick: {bell: 1}}"
OFFER = "{offer: [pray]}"


def a_test(skill, coins):
    return f"{{test: {{skill: {skill}, success: {{add: {{coins: {coins}}}}}, failure: {{}}}}}}"


@pytest.mark.parametrize(
    ("waiting", "before", "after"),
    [(MENU, [], ["yes"]), (CALL, [], ["answer"]), (BELL, [], ["listen"]), (OFFER, ["pray"], ["kneel"])],
)
@pytest.mark.parametrize("lead_up", [[TEXT, PAY], [OTHER_MENU, PAY], [f"{{steps: [{PAY}]}}"], []])
def test_a_step_is_found_again_when_those_before_it_change(saves, waiting, before, after, lead_up):
    choose(begin(sequence(PAY, waiting, "{add: {coins: 1}}"), saves), "go", *before)
    session = resume(sequence(*lead_up, waiting, "{add: {coins: 1}}"), saves)
    assert notices(session.events) == ["edited"]
    assert (offered(choose(session, *after)), session.game.values["coins"]) == (["go"], 11)


def test_an_inserted_branch_does_not_capture_the_player(saves):
    arm = "{if: coins == 0, choices: {yes: {label: Yes}}}"
    choose(begin(sequence(arm, key="branch"), saves), "go")
    session = resume(sequence("{if: coins > 5, choices: {no: {label: No}}}", arm, key="branch"), saves)
    assert offered(session) == ["yes"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([PAY, MENU], [MENU, PAY]),
        ([MENU], [OTHER_MENU]),
        ([CALL, PAY], [CALL, PAY, CALL]),
        ([CALL], [TEXT]),
        ([BELL], [TEXT]),
    ],
    ids=["an effect moved ahead", "another menu in its place", "two could be it", "no call", "no tick"],
)
def test_a_place_that_is_in_doubt_falls_back(saves, old, new):
    choose(begin(sequence(*old), saves), "go")
    session = resume(sequence(*new), saves)
    assert (notices(session.events), offered(session), session.game.values["coins"]) == (
        ["kept", "fell-back"],
        ["go"],
        0,
    )


def test_the_second_of_two_identical_calls_is_still_the_second(saves):
    choose(begin(sequence(CALL, PAY, CALL), saves), "go", "answer")
    session = choose(resume(sequence(TEXT, TEXT, CALL, PAY, CALL), saves), "answer")
    assert (offered(session), session.game.values["coins"]) == (["go"], 10)


def at_the_dice(saves, *steps):
    session = choose(begin(sequence(*steps), saves, physical=True), "go")
    return session if isinstance(session.prompt, Roll) else choose(session, "echo")


@pytest.mark.parametrize(
    ("new", "coins"),
    [
        ([a_test("recon", 2), a_test("recon", 1)], 1),
        ([TEXT, a_test("recon", 3), a_test("recon", 2)], 3),
        ([a_test("recon", 1)], 1),
    ],
    ids=["swapped", "moved and rewritten", "the other deleted"],
)
def test_a_roll_in_hand_belongs_to_the_same_test(saves, new, coins):
    at_the_dice(saves, a_test("recon", 1), a_test("recon", 2))
    session = resume(sequence(*new), saves)
    session.answer(Dice((6,) * session.prompt.count))
    assert session.game.values["coins"] == coins


def test_a_roll_for_a_deleted_test_is_not_given_to_the_next(saves):
    at_the_dice(saves, a_test("recon", 1), a_test("recon", 2))
    assert offered(resume(sequence(a_test("recon", 2)), saves)) == ["go"]


FIGHT = """
pregens: [bram]
foes:
  ogre: {name: Ogre, damage: 1D, hits: 9}
scenes:
  hall: {choices: {go: {label: Go, fight: {foes: [ogre], range: close, won: {}, lost: {}}}}}
"""


def in_a_fight(saves):
    session = choose(begin(FIGHT, saves), "go")
    for _ in range(3):
        choose(session, session.game.advice())
    return session


def test_a_fight_resumes_in_the_same_round(saves):
    fighting = in_a_fight(saves)
    for story in (FIGHT, edited(FIGHT, "label: Go", "label: Charge")):
        session = resume(story, saves)
        assert (session.state, session.prompt) == (fighting.state, fighting.prompt)


def test_a_fight_whose_foe_is_gone_falls_back(saves):
    in_a_fight(saves)
    session = resume(edited(FIGHT, "ogre", "troll"), saves)
    assert (notices(session.events), offered(session)) == (["kept", "fell-back"], ["go"])


def test_a_foe_goes_on_with_its_sequence_after_that_is_reworded(saves):
    story = """
        pregens: [echo]
        foes: {post: {name: Post, hits: 9, says: {hurt: [{sequence: [Creak., Crack., Crunch.]}]}}}
        scenes:
          yard:
            fight: {foes: [post], actions: {kick: {label: Kick, foes_hit: {post: 1}}}, won: {}, lost: {}}
            end: crew_lost
    """
    session = reopened(saves, ["kick"], "Crunch.", "Snap.", story=story)
    assert prose(choose(session, "kick").events) == ["Crack."]
