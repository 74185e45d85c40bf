import re
from itertools import combinations
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from lantern.analysis.walkthroughs.rollouts import any_option, stock_text
from lantern.loader.locating import bundled_adventures
from lantern.machine.events import Chose, Narration, Noted, RuleEvent, VariableChanged, VariedNarration
from lantern.machine.game import Game
from lantern.machine.prompts import STORY, Choose, Decision, Dice, Ended, Roll, Stuck
from lantern.rules.kit.motives import usual_contact
from lantern.session.setup import Setup, first_state
from lantern.story.text import plain
from tests.kit import adventure

PREGENS = ("edda", "echo", "bram", "ace")
CREWS = [crew for size in range(1, 5) for crew in combinations(PREGENS, size)]
NAMES = {"edda": "Edda|Halvorsen", "echo": "Echo", "bram": "Bram|Hullward", "ace": "Ace"}
NAMED = re.compile(r"\b(?:{})\b".format("|".join(f"(?P<{who}>{names})" for who, names in NAMES.items())))

LAST_SCENES = ("The tender takes", "done in ten minutes", "She has the core put", "under a minute to read", "one knock")


def cold_lantern():
    return adventure(bundled_adventures()["cold_lantern"])


def named_in(text):
    return {match.lastgroup for match in NAMED.finditer(text)}


def prose_of(event):
    if isinstance(event, Narration):
        return plain(event.prose)
    if isinstance(event, VariedNarration):
        return " ".join(plain(prose) for variant in event.variants for prose in variant)
    return event.label if isinstance(event, Chose) else ""


class CheckedGame(Game):
    """Checks each line against who is alive at the moment it is told."""

    def emit(self, event):
        if isinstance(event, Noted):
            assert not named_in(event.note), "the journal is read again at the end, when anyone may be dead"
        assert named_in(prose_of(event)) <= set(self.living), prose_of(event)
        super().emit(event)


def setup_of(crew, at, values):
    return Setup(crew=tuple(crew), at=at, values={name.replace("__", "."): text for name, text in values.items()})


def begin(crew, at=None, **values):
    return CheckedGame.opening(cold_lantern(), first_state(cold_lantern(), setup_of(crew, at, values)))


def offered(game):
    return [option.id for option in game.prompt.options if option.enabled] if isinstance(game.prompt, Decision) else []


def throw(game, face):
    game.answer(Dice((face,) * game.prompt.count))


def attempt(game, face):
    """Settles the test in hand: the crew's dice all show `face`, and any opponent's show the reverse."""
    if isinstance(game.prompt, Decision):
        game.answer(Choose(offered(game)[0]))
    throw(game, face)
    if isinstance(game.prompt, Roll) and game.prompt.about == "opposition":
        throw(game, 7 - face)


def until(game, wanted):
    """Plays a fight in which the crew only stands ready and the foes do no harm, up to an option or a scene."""
    for _ in range(200):
        if wanted in offered(game) or game.scene == wanted:
            return
        if isinstance(game.prompt, Roll):
            throw(game, 1 if game.prompt.about == "damage" else 4)
        else:
            assert game.prompt.about != STORY
            game.answer(Choose(next(it for it in ("fight:ready", "fight:more", *offered(game)) if it in offered(game))))
    raise AssertionError(f"{wanted} never came")


def fight(crew, **values):
    """The fight on the landing, at the moment when a saboteur reaches for the core."""
    game = begin(crew, "firefight", has__core="true", **values)
    while isinstance(game.prompt, Roll) and game.prompt.about == "initiative":
        throw(game, 4)
    return game


def story(game):
    return " ".join(map(prose_of, game.events))


def test_a_saboteur_who_wins_the_core_and_is_not_stopped_escapes_with_it():
    game = fight(["bram"])
    attempt(game, 1)
    until(game, "chase")
    assert "core" not in game.items
    assert "Dab got away from you with the core." in [note.text for note in game.journal]


def test_holding_the_lift_door_gets_the_core_back_and_takes_the_runner_alive():
    game = fight(["bram"])
    attempt(game, 1)
    until(game, "hold_the_lift_door")
    game.answer(Choose("hold_the_lift_door"))
    attempt(game, 6)
    assert "core" in game.items
    assert {foe.kind: foe.fate for foe in game.crew.battles[-1].foes} == {"korr": "standing", "dab": "captured"}


def test_saboteurs_taken_alive_are_one_piece_of_evidence():
    game = fight(["bram"])
    attempt(game, 6)
    until(game, "pull_him_clear")
    game.answer(Choose("pull_him_clear"))
    until(game, "blow_the_valve")
    game.answer(Choose("blow_the_valve"))
    attempt(game, 6)
    until(game, "shove_it_out")
    game.answer(Choose("shove_it_out"))
    attempt(game, 6)
    assert (game.values["witness"], game.values["umbral"]) == ("Korr", 1)


@pytest.mark.parametrize("mood", ["angered", "exposed"])
def test_sool_arrives_late_and_will_deal(mood):
    game = fight(["bram"], sool_mood=mood)
    attempt(game, 6)
    assert "Sool" not in story(game)
    until(game, "deal_under_fire")
    game.answer(Choose("deal_under_fire"))
    assert (game.scene, game.values["lantern_fate"], game.values["debt_cleared"]) == ("sale", "sold", True)


def test_sool_stays_away_if_he_was_not_provoked_and_his_offer_comes_by_comm():
    game = begin(["bram"], "lobby", has__core="true")
    assert "The comm on the wall" in story(game)
    assert "Five thousand for the core" in story(game)


def test_all_four_pieces_of_evidence_need_no_roll():
    evidence = {"core_read": "true", "witness": "Dab", "has__chit": "true", "has__records": "true", "umbral": "4"}
    game = begin(["ace"], "the_damage", **evidence)
    for choice in ("produce_the_witness", "give_your_name"):
        game.answer(Choose(choice))
    assert game.values["lantern_fate"] == "saved"
    assert not any(isinstance(event, RuleEvent) for event in game.events)


@pytest.mark.parametrize(("set_out", "mourns"), [("1", False), ("2", True)])
def test_a_death_is_noticed_before_osk_rings_about_supper(set_out, mourns):
    told = story(begin(["bram"], "supper_plans", set_out=set_out))
    assert ("The crew channel" in told, "how many plates" in told) == (mourns, mourns)


@pytest.mark.parametrize(("has_one", "gives"), [("false", True), ("true", False)])
def test_ibbot_gives_his_dosimeter_only_to_a_crew_without_one(has_one, gives):
    game = begin(["edda"], "workshop", has__dosimeter=has_one)
    game.answer(Choose("sit_with_ibbot"))
    attempt(game, 6)
    assert ("dosimeter" in story(game)) == gives


def odds_after(game, *choices):
    """Takes those of the choices that come up, and gives the best odds of the test that follows."""
    for choice in choices:
        if choice in offered(game):
            game.answer(Choose(choice))
    options = game.prompt.options if isinstance(game.prompt, Decision) else [game.events[-1].option]
    return max(option.odds for option in options if option.enabled)


def without_momentum(crew, at, **values):
    state = first_state(cold_lantern(), setup_of(crew, at, values))
    spent = replace(state.crew, members=tuple(replace(member, momentum=0) for member in state.crew.members))
    return CheckedGame.opening(cold_lantern(), replace(state, crew=spent))


@pytest.mark.parametrize(
    ("scene", "choice", "clue"),
    [
        ("checkpoint", "bluff", "has__work_order"),
        ("checkpoint", "out_paper_him", "knows_guards"),
        ("hot_compartment", "time_the_pulse", "has__dosimeter"),
        ("hot_compartment", "drop_the_hatch", "knows_hatch"),
        ("standoff", "offer_a_way_out", "knows_korr"),
        ("standoff", "bluff_korr", "core_read"),
        ("outside", "fly_the_pod", "knows_pod"),
        ("berth", "talk_him_off_the_lever", "knows_tamarind"),
        ("two_doors", "haggle_with_sool", "knows_price"),
        ("switchboard", "report_a_crime", "knows_desk"),
        ("the_damage", "argue_the_damage", "knows_pattern"),
        ("the_hands", "argue_the_hands", "has__contractor_pass"),
        ("the_hands", "argue_the_hands", "joss_will_swear"),
        ("the_money", "argue_the_money", "knows_ganymede"),
        ("the_cost", "argue_the_cost", "knows_vote"),
        ("the_cost", "argue_the_cost", "sool_recorded"),
        ("tollgate", "take_a_share", "tace_referral"),
    ],
)
def test_a_clue_betters_the_odds_with_no_momentum(scene, choice, clue):
    without, knowing = (without_momentum(["bram"], scene, **{clue: known}) for known in ("false", "true"))
    assert odds_after(knowing, choice) > odds_after(without, choice)


@pytest.mark.parametrize("doubts", "0123")
def test_the_retirement_card_moves_the_appeal(doubts):
    unread, read = (
        without_momentum(["bram"], "summing_up", doubts=doubts, has__card=held) for held in ("false", "true")
    )
    assert odds_after(read, "ask_for_her_answer") > odds_after(unread, "ask_for_her_answer")


@pytest.mark.parametrize("expected", ["false", "true"])
@pytest.mark.parametrize("expecting", ["false", "true"])
def test_searching_the_kitbag_always_costs_odds(expected, expecting):
    searching, watching = (
        without_momentum(["ace"], "landing", hired_openly=expected, knows_guns=expecting) for _ in range(2)
    )
    assert odds_after(watching, "keep_to_the_wall") > odds_after(searching, "search_the_camp")


def test_coolant_can_be_tipped_into_a_breaker_that_is_hurt():
    game = fight(["bram"])
    attempt(game, 6)
    until(game, "pull_him_clear")
    game.answer(Choose("pull_him_clear"))
    until(game, "cut_its_cable")
    game.answer(Choose("cut_its_cable"))
    attempt(game, 6)
    until(game, "freeze_its_works")
    game.answer(Choose("freeze_its_works"))
    attempt(game, 6)
    assert "dropped tray" in story(game)


def test_the_blankets_help_joss_even_when_edda_has_her_cloak():
    kept, given = (without_momentum(["edda"], "gallery", gave_blankets=gave) for gave in ("false", "true"))
    assert odds_after(kept, "dig_him_out") > odds_after(given, "dig_him_out")


def test_a_crew_that_lets_the_charge_go_off_is_not_ambushed():
    assert after("twelfth_cut", "ignore_the_charge")(["bram"]).values["forewarned"]
    game = after("landing", "keep_to_the_wall", forewarned="true", went_loud="true")(["bram"])
    assert game.scene == "standoff"
    assert not any(isinstance(event, RuleEvent) for event in game.events)


def test_naming_sool_to_the_dock_is_evidence():
    assert after("bribe", "expose_sool", knows_ganymede="true")(["ace"]).values["umbral"] == 1
    game = begin(["ace"], "the_money", sool_mood="exposed")
    assert (game.scene, game.values["doubts"]) == ("the_cost", 0)


def test_the_hours_count_up_to_a_deadline_that_holds_still_while_a_deck_closes():
    game = after("turned_back", "take_the_stairs", hours="2")(["ace"])
    changes = [(event.value, event.out_of) for event in game.events if isinstance(event, VariableChanged)]
    assert (changes, game.values["residents"]) == ([(3, 6)], 3)


def test_dab_does_not_attack_in_the_round_in_which_he_drags_the_core():
    game = fight(["bram"])
    attempt(game, 1)
    until(game, "chase")
    assert "only doing legs" in story(game)
    assert "Dab shuts his eyes to fire" not in story(game)


@pytest.mark.parametrize(
    ("who", "scene", "choice"),
    [
        ("edda", "switchboard", "call_sennar"),
        ("echo", "hot_compartment", "send_echo"),
        ("echo", "last_minute", "let_echo_sign"),
        ("ace", "last_minute", "use_the_secret"),
    ],
)
def test_someone_who_is_cross_refuses_but_not_when_alone(who, scene, choice):
    sore = {f"{who}_sore": "true"}
    assert choice in offered(begin([who, "bram"], scene))
    assert choice not in offered(begin([who, "bram"], scene, **sore))
    assert choice in offered(begin([who], scene, **sore))


@pytest.mark.parametrize(("sore", "stay"), [("false", ("bram", "ace")), ("true", ("ace",))])
def test_bram_leaves_a_crew_that_sells_if_he_was_cross_already(sore, stay):
    game = after("sale", "tell_osk", "let_it_ring", bram_sore=sore)(["bram", "ace"])
    assert tuple(game.living) == stay


def careful_fight(seed):
    """The rounds in which anybody of the full crew had a turn, and who had one, in a careful game that shoots first."""
    game, random = begin(PREGENS), Random(seed).random
    rounds, acted = set(), set()
    while not isinstance(game.prompt, Ended) and not (rounds and game.scene != "firefight"):
        prompt = game.prompt
        if isinstance(prompt, Roll):
            game.answer(Dice(tuple(int(random() * 6) + 1 for _ in range(prompt.count))))
            continue
        if prompt.about == "turn" and game.scene == "firefight":
            rounds.add(game.crew.battles[-1].round)
            acted.add(game.actor)
        wanted = next((it for it in ("open_fire", "keep_fighting") if it in offered(game)), None)
        game.answer(Choose(wanted or game.advice() or any_option(prompt, random)))
    return len(rounds), acted


def careful_fights(games):
    return [fought for fought in map(careful_fight, range(games)) if fought[0]]


@pytest.mark.slow
def test_a_careful_full_crews_fight_lasts_three_rounds_and_all_four_act():
    fights = careful_fights(100)
    assert mean(rounds for rounds, _ in fights) >= 3
    assert mean(len(acted) == 4 for _, acted in fights) >= 0.9


def at_the_stunner(crew):
    game = begin(crew, "two_doors", has__core="true", sool_mood="angered")
    game.answer(Choose("take_it_to_holt"))
    game.answer(Choose("rush_sool"))
    attempt(game, 1)
    return game


def leading_a_rush(crew):
    game = fight([*crew, "ace"])
    attempt(game, 6)
    while True:
        until(game, "rally")
        if "Bram" in game.prompt.title:
            game.answer(Choose("rally"))
            return game
        game.answer(Choose("fight:more"))
        game.answer(Choose("fight:ready"))


def after(scene, *choices, **values):
    def play(crew):
        game = begin(crew, scene, **values)
        for choice in choices:
            game.answer(Choose(choice))
        return game

    return play


OPENINGS = {
    ("edda", "Thinks for Myself"): after("pitch"),
    ("edda", "Wakes Clear-Headed"): at_the_stunner,
    ("edda", "Lost-Age Physician"): after("cold_ward", "treat_the_ward"),
    ("edda", "Steady Hands"): after("gallery", "dig_him_out", gave_blankets="true"),
    ("edda", "A Century Out of Step"): after("registry", "read_the_claims"),
    ("edda", "Old Grief"): after("queue", "promise_pim", "answer_the_song"),
    ("echo", "Reads the Tunnels"): after("crawlway"),
    ("echo", "Field-Rigged Fix"): after("hot_compartment", "drop_the_hatch"),
    ("echo", "Tarnished Reputation"): after("workshop", "own_the_name"),
    ("echo", "Light-Blind"): after("checkpoint", "find_crawlway"),
    ("echo", "Low-Gravity Frame"): after("the_log", "save_it_for_ibbot", "carry_the_core"),
    ("bram", "Lead From the Front"): leading_a_rush,
    ("bram", "Hold the Line"): fight,
    ("bram", "Lost My North Star"): after("lobby", "ask_about_the_people", "answer_sool"),
    ("bram", "Blunt Instrument"): after("checkpoint", "bluff"),
    ("bram", "Won't Leave Anyone Behind"): after("gallery", "leave_him"),
    ("ace", "Reads a Room"): after("bribe", "read_sool"),
    ("ace", "Holds a Dangerous Secret"): after("last_minute", "use_the_secret", doubts="1"),
    ("ace", "Nose for Trouble"): after("landing", "keep_to_the_wall", hired_openly="true"),
    ("ace", "Always Finds a Way Through"): after("outside", "fly_the_pod"),
    ("ace", "Mistaken for Property"): after("checkpoint", "let_ace_answer"),
    ("ace", "Can't Sit Still"): after("hot_compartment", "time_the_pulse"),
}


def test_the_openings_cover_every_boon_and_bane():
    roster = cold_lantern().rules.roster
    assert set(OPENINGS) == {(who, tag.name) for who, sheet in roster.items() for tag in (*sheet.boons, *sheet.banes)}


@pytest.mark.parametrize(("who", "name"), OPENINGS)
def test_each_boon_and_bane_bears_on_a_roll(who, name):
    game = OPENINGS[who, name]([who])
    options = game.prompt.options if isinstance(game.prompt, Decision) else [game.events[-1].option]
    assert any(name in option.detail for option in options)


def random_game(crew, seed):
    random = Random(seed).random
    game = begin(crew)
    for _ in range(3000):
        prompt = game.prompt
        assert not isinstance(prompt, Stuck)
        if isinstance(prompt, Ended):
            return game
        if isinstance(prompt, Decision):
            if prompt.about == STORY:
                assert named_in(" ".join(option.label for option in prompt.options)) <= set(game.living)
            game.answer(Choose(any_option(prompt, random)))
        elif isinstance(prompt, Roll):
            game.answer(Dice(tuple(int(random() * 6) + 1 for _ in range(prompt.count))))
        else:
            game.answer(stock_text(prompt))
        assert all(0 <= member.momentum <= 6 for member in game.crew.members)
    raise AssertionError(f"game {seed} did not end")


@pytest.mark.slow
def test_a_thousand_random_games_end_and_never_name_the_absent_or_the_dead():
    games = [random_game(CREWS[seed % len(CREWS)], seed) for seed in range(1000)]
    assert {game.ending for game in games} == set(cold_lantern().endings)
    assert any(0 < len(game.living) < len(game.members) for game in games)
    for game in games:
        if game.ending != "crew_lost" and "Two carbines" in (told := story(game)):
            last_scenes = re.split("|".join(LAST_SCENES), told)[-1]
            assert all(name in last_scenes for name in ("Korr", "Dab", "Sool")), last_scenes


def test_a_character_of_the_players_own_can_finish_without_a_pregen_being_named():
    assert {random_game(["new"], seed).ending for seed in range(40)} >= {"sold", "evacuated"}


GOALS = {
    "wealth": ("night safe", "get rich"),
    "home": ("blue door", "somewhere to stop"),
    "redemption": ("a curtain", "make up for"),
    "answers": ("Transit Hotel", "same question"),
    "renown": ("Radio Lantern", "brass plate"),
    "": ("blue door", "nine pages"),
}


def made(at, **motives):
    """A character whom the player has made, with these `motives`, at the start of a scene."""
    game, random = begin(["new"]), Random(0).random
    while getattr(prompt := game.prompt, "about", None) != STORY:
        game.answer(Choose(any_option(prompt, random)) if isinstance(prompt, Decision) else stock_text(prompt))
    (member,) = game.crew.members
    crew = replace(game.crew, members=(replace(member, sheet=replace(member.sheet, **motives)),))
    state = first_state(cold_lantern(), setup_of(["bram"], at, {}))
    return CheckedGame.opening(cold_lantern(), replace(state, crew=crew))


@pytest.mark.parametrize(
    ("contact", "gain"),
    [
        ("broker", "knows_ganymede"),
        ("doctor", "knows_rewarming"),
        ("officer", "warrant"),
        ("smuggler", "knows_ducts"),
    ],
)
def test_each_kind_of_contact_has_something_to_give(contact, gain):
    game = made("relay", contact=usual_contact(contact))
    game.answer(Choose("call_contact"))
    assert game.values.get(gain) or gain in game.items


@pytest.mark.parametrize("goal", GOALS)
def test_each_goal_has_its_own_scene_and_epilogue(goal):
    scene, epilogue = GOALS[goal]
    game = made("deck_seven", goal=goal)
    assert scene in story(game)
    game.answer(Choose("take_your_time"))
    assert game.values["goal_met"]
    assert epilogue in story(made("thaw", goal=goal))


if __name__ == "__main__":
    # The figures on the adventure's page.
    measured = careful_fights(600)
    print(f"{len(measured)} fights, of {mean(rounds for rounds, _ in measured):.1f} rounds on average")
    print(f"All four act in {mean(len(acted) == 4 for _, acted in measured):.0%}")
