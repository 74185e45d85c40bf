"""The Long Thaw, played fresh and by crews that have just come through The Cold Lantern."""

import re
from random import Random

import pytest

from lantern.analysis.validation import validate
from lantern.loader.locating import bundled_adventures
from lantern.machine.events import Narration
from lantern.machine.prompts import STORY, Choose, Decision, Ended, Typed
from lantern.session.crews import party_from
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.story.text import plain
from tests.kit import Play, adventure

PATH = bundled_adventures()["long_thaw"]
PREGENS = ("edda", "echo", "bram", "ace")
FATES = ("unknown", "saved", "sold", "walked", "lost")
TO_THE_TANKS = "work_for_beds"


def any_answer(prompt, random, wanted=()):
    if not isinstance(prompt, Decision):
        return Typed("Pat")
    offered = [option.id for option in prompt.options if option.enabled]
    return Choose(next((option for option in wanted if option in offered), None) or random.choice(offered))


def narration(events):
    return " ".join(plain(event.prose) for event in events if isinstance(event, Narration))


def maimed_crew(folder, ending, last_choice):
    """Someone goes unshielded into the hot compartment, and the game is played until it comes to `ending`."""
    first = adventure(bundled_adventures()["cold_lantern"])
    for seed in range(200):
        session, random = Session.new(first, Setup(seed=seed, at="clamp")), Random(seed)
        while not isinstance(session.prompt, Ended):
            session.answer(any_answer(session.prompt, random, [last_choice]))
        if session.prompt.ending == ending and "edda" in session.game.living:
            saves = Saves(folder)
            session.keep_in(saves.folder_of(first.id).slot())
            return saves.crew(session.crew_name)
    pytest.fail(f"no game came to {ending}")


def play_on_to(play, option):
    while option not in play.options:
        play.choose("done" if play.prompt.about == "advance" else play.prompt.options[0].id)


@pytest.mark.slow
def test_it_is_proved_with_no_warnings():
    validation = validate(PATH, prove=True)
    assert not validation.diagnostics
    assert validation.proof == "proved"


@pytest.mark.parametrize(
    ("ending", "last_choice", "opening", "words"),
    [
        ("saved", "take_it_to_holt", "the_jar", "That's for saving us"),
        ("sold", "sell_the_core", "a_small_matter", "You don't look at all well"),
        ("walked", "take_it_to_tollgate", "the_man", "since you sold the Lantern's story"),
        ("evacuated", "take_it_to_holt", "the_address", "works in the cookhouse"),
    ],
)
def test_a_kept_crew_has_its_own_opening_and_is_mended(tmp_path, ending, last_choice, opening, words):
    kept = maimed_crew(tmp_path, ending, last_choice)
    play = Play(PATH, party_from(adventure(PATH), kept))
    while play.prompt.about != STORY:
        play.choose("done")
    assert play.state.scene == opening
    assert words in narration(play.history)
    assert play.state.credits == kept.credits

    play_on_to(play, TO_THE_TANKS)
    play.choose(TO_THE_TANKS)
    assert play.holds("edda.maimed")
    assert "Edda reads her own chart" in play.narration

    play_on_to(play, "dig_for_him")
    assert not play.holds("anyone.hurt")


def test_a_fresh_crew_never_hears_of_the_lantern():
    for seed in range(15):
        session, random = Session.new(adventure(PATH), Setup(seed=seed)), Random(seed)
        assert session.state.scene == "an_old_account"
        while not isinstance(session.prompt, Ended):
            session.answer(any_answer(session.prompt, random))
        held = " ".join(adventure(PATH).items[item].name for item in session.game.items)
        assert not re.findall(r"\b(?:Lantern|Holt|Osk|Sool)\b", f"{narration(session.transcript())} {held}")


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize("crew", [PREGENS, *((who,) for who in PREGENS), ("new",)], ids="+".join)
@pytest.mark.slow
def test_nobody_absent_or_dead_is_named(crew, fate):
    for seed in range(3):
        setup = Setup(crew=crew, seed=seed, values={"lantern_fate": fate})
        session, random = Session.new(adventure(PATH), setup), Random(f"{crew}{fate}{seed}")
        events, here = session.events, crew
        while True:
            assert not set(re.findall(r"\b[A-Z]\w+", narration(events))) & {
                who.title() for who in PREGENS if who not in here
            }
            if isinstance(session.prompt, Ended):
                break
            here = session.game.living
            events = session.answer(any_answer(session.prompt, random))


@pytest.mark.parametrize("who", ["echo", "bram", "ace"])
def test_the_menu_says_that_guns_cannot_hurt_the_walker(who):
    session = Session.new(adventure(PATH), Setup(crew=(who,), seed=1, at="the_yard"))
    session.answer(Choose("go_at_dawn"))
    while session.prompt.about != "turn":
        session.answer(Choose(session.prompt.options[0].id))
    shots = [option for option in session.prompt.options if re.fullmatch(r"attack:walker:\w+", option.id)]
    assert shots
    assert all("cannot hurt" in shot.why for shot in shots)


@pytest.mark.parametrize(("crew", "flies"), [(("ace",), True), (("edda", "echo", "bram"), False)])
def test_only_a_pilot_can_take_the_ambulance(crew, flies):
    session = Session.new(adventure(PATH), Setup(crew=crew, seed=1, at="garage"))
    offered = {option.id: option.enabled for option in session.prompt.options}
    assert offered == {"fly": flies, "drive": True, "drive_the_river": True}


def test_the_walkers_stunts_stay_on_the_menu_and_say_what_they_lack():
    session = Session.new(adventure(PATH), Setup(crew=("bram",), seed=1, at="the_yard"))
    session.answer(Choose("go_at_dawn"))
    while session.prompt.about != "turn":
        session.answer(Choose(session.prompt.options[0].id))
    reasons = {option.id: option.why for option in session.prompt.options if not option.enabled}
    assert "thin ice first" in reasons["be_the_bait"]
    assert "round 2" in reasons["pull_the_handle"]
    assert "lid must be open" in reasons["talk_him_down"]


@pytest.mark.parametrize("crew", [PREGENS, *((who,) for who in PREGENS), ("new",)], ids="+".join)
@pytest.mark.slow
def test_every_story_menu_has_two_choices_that_can_be_taken(crew):
    for seed, fate in enumerate(FATES * 2):
        setup = Setup(crew=crew, seed=seed, values={"lantern_fate": fate})
        session, random = Session.new(adventure(PATH), setup), Random(seed)
        while not isinstance(session.prompt, Ended):
            if isinstance(session.prompt, Decision) and session.prompt.about == STORY:
                assert sum(option.enabled for option in session.prompt.options) > 1, session.state.scene
            session.answer(any_answer(session.prompt, random))


def made(scene, *picks, **values):
    """A game at that scene with one made character, who has picked those things when asked."""
    session, random = Session.new(adventure(PATH), Setup(crew=("new",), seed=1, at=scene, values=values)), Random(1)
    while not (isinstance(session.prompt, Decision) and session.prompt.about == STORY):
        session.answer(any_answer(session.prompt, random, ("quick", *picks)))
    return session


@pytest.mark.parametrize(
    ("goal", "offered", "bought", "earned"),
    [
        ("wealth", "a hundredth share", "The payments say", "stakes a claim"),
        ("home", "owns a valley", "the other key", "a peg in the porch"),
        ("redemption", "who paid for it", "Rusk keeps her word", "putting off for years"),
        ("answers", "salvaged the recorder", "a plain crate", "register of wrecks"),
        ("renown", "find of the century", "Strangers buy the drinks", "the worst bend"),
    ],
)
def test_a_made_character_is_tempted_with_their_goal_and_has_an_epilogue(goal, offered, bought, earned):
    assert offered in narration(made("the_file", goal).transcript())
    for took_the_offer, epilogue in (("true", bought), ("false", earned)):
        assert epilogue in narration(
            made("forfeit", goal, took_the_offer=took_the_offer).answer(Choose("find_her_work"))
        )


@pytest.mark.parametrize(
    ("contact", "gained"),
    [("broker", "knows_deadline"), ("doctor", "knows_cold"), ("officer", "wardens_warned"), ("smuggler", "knows_thaw")],
)
def test_each_contact_has_something_to_give(contact, gained):
    session = made("the_file", contact)
    assert not dict(session.state.values)[gained]
    session.answer(Choose("call_the_contact"))
    assert dict(session.state.values)[gained]
