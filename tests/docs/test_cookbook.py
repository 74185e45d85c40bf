"""Each recipe is sound, and does what its page says."""

import re
from itertools import combinations

import pytest

from lantern.analysis.validation import validate
from lantern.bundled import bundled
from lantern.machine.prompts import Dealt
from tests.kit import Play

_INTRODUCTION, *_SECTIONS = (bundled("docs") / "cookbook.md").read_text(encoding="utf-8").split("\n## ")


def _box(text):
    (box,) = re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
    return box


def _story(section):
    changed = re.search(r"Change the header to `(rules: \w+)`", section)
    return _box(_INTRODUCTION).replace("rules: none", changed[1] if changed else "rules: none") + _box(section)


RECIPES = {section.partition("\n")[0]: _story(section) for section in _SECTIONS}


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_proved_with_no_warnings(tmp_path, name):
    (tmp_path / "recipe.yaml").write_text(RECIPES[name], encoding="utf-8")
    validation = validate(tmp_path / "recipe.yaml")
    assert (validation.diagnostics, validation.proof) == ((), "proved")


def test_the_shop_sells_only_what_the_player_can_pay_for():
    play = Play(RECIPES["A shop"])
    assert list(play.options) == ["buy_rope", "buy_candle", "leave"]
    assert play.options["buy_rope"].price == "8 pence"
    play.choose("buy_rope", "buy_candle")
    assert play.holds("has.rope and candles == 1 and credits == 0")
    assert [name for name, option in play.options.items() if option.enabled] == ["sell_rope", "leave"]
    play.choose("sell_rope")
    assert play.options["buy_rope"].why == "You have 4 pence."
    assert play.choose("buy_candle", "leave").narration == "You go down very fast, with 2 candles."


def test_the_job_board_greys_out_a_job_and_always_has_its_way_out():
    play = Play(RECIPES["A job board"]).answer(Dealt(("drain", "vigil")))
    assert [option.price for option in play.prompt.options] == ["1 day, 2 flasks", "3 days, 1 flask", ""]
    assert play.choose("drain").options["vigil"].why == "You have 0 flasks."
    assert play.choose("eels").options["leave"].label == "Go home, with work still posted"
    assert play.choose("leave").narration == "You owe 5 crowns."


def _round(play, mine, theirs):
    return play.choose("strike").roll(*mine).roll(*theirs)


def test_combat_goes_round_until_one_side_is_down():
    play = _round(Play(RECIPES["Combat"]), (4, 4), (4, 3))
    assert play.narration == "You circle each other.\nThe gander has 4 Health."
    assert _round(play, (6, 6), (1, 1)).holds("foe_health == 2 and health == 6")
    assert _round(play, (6, 6), (1, 1)).prompt.ending == "won"
    play = Play(RECIPES["Combat"])
    for health in (4, 2, 0):
        assert _round(play, (1, 1), (6, 6)).values["health"] == health
    assert play.prompt.ending == "beaten"


def test_combat_can_be_left_early():
    assert Play(RECIPES["Combat"]).choose("flee").prompt.ending == "fled"


def test_rolled_damage_and_treasure_use_the_roll_just_made():
    play = Play(RECIPES["Rolled damage and treasure"])
    assert play.prompt.sides == 4
    assert play.roll(3).roll(8).roll(2, 5).holds("health == 17 and credits == 70")
    assert Play(RECIPES["Rolled damage and treasure"]).roll(3).roll(7).roll(12).holds("health == 5 and credits == 0")


def test_opposed_stats_move_by_a_share_of_what_is_left():
    play = Play(RECIPES["Opposed stats"])
    assert [play.choose(choice).values["kind"] for choice in ("pardon", "pardon", "fine")] == [60, 68, 55]
    assert play.narration == "The town calls you a soft touch."
    assert play.choose("visit").prompt.ending == "pears"
    play = Play(RECIPES["Opposed stats"]).choose("fine", "fine", "pardon")
    assert (play.narration, play.options["visit"].enabled) == ("The town calls you Old Vinegar.", False)


def test_the_day_loop_spends_cards_returns_one_and_ends_on_the_fifth_day():
    play = Play(RECIPES["A day loop"]).answer(Dealt(("wreck", "crabs")))
    assert list(play.options) == ["wreck", "crabs"]
    assert list(play.choose("crabs").options) == ["gather", "wreck"]
    assert list(play.choose("wreck").options) == ["gather"]
    assert list(play.choose("gather").options) == ["gather", "crabs"]
    assert (list(play.choose("crabs").options), play.values["day"]) == (["sail"], 5)
    assert play.choose("sail").prompt.ending == "rescued"


def test_the_riddle_takes_a_loosely_typed_answer_and_three_wrong_ones():
    assert Play(RECIPES["A riddle"]).type("A Hole!").prompt.ending == "inside"
    play = Play(RECIPES["A riddle"])
    assert "That too" in play.type("debt").narration
    assert play.type("time").type("moss").narration == "He shakes his head."
    assert play.type("a beard").prompt.ending == "outside"


def _pedlar():
    return Play(RECIPES["A companion"]).type("Ada").choose("she")


def test_the_companion_goes_with_a_typed_name_and_pronouns():
    told = _pedlar().choose("share", "follow").narration
    assert told == '"That\'s Ada," says the landlord. "She goes nowhere without that dog."'


def test_the_companion_helps_only_while_she_is_there():
    assert list(_pedlar().choose("eat").options) == ["wait"]
    play = _pedlar().choose("share")
    assert "Moth puts her nose to the ground." in play.narration
    assert list(play.options) == ["follow", "send", "wait"]
    assert (list(play.choose("send").options), play.narration) == (["wait"], "Fog comes down on the moor.")


def _made(play, goal="home", role="smuggler"):
    return play.type("Pat").choose("she", "quick", "seeder", "scout", "flying", goal, role).type("Vi")


@pytest.mark.parametrize(
    "crew", [crew for size in (1, 2, 3) for crew in combinations(("edda", "bram", "ace", "new", "new"), size)]
)
def test_any_two_of_a_crew_argue_and_the_loser_remembers(crew):
    play = Play(RECIPES["Banter that remembers"], crew)
    for _ in range(crew.count("new")):
        _made(play)
    assert play.holds("keen.here and keen != wary")
    assert play.holds("wary.here") == (len(crew) > 1)
    assert ("Nobody listens to me" in play.choose("turn").narration) == (len(crew) > 1)


def test_a_quarrel_hinders_until_it_is_made_up():
    play = Play(RECIPES["Banter that remembers"], ["edda", "bram"])
    assert "I have played it" in play.narration
    assert '"Ask the captain," says Edda.' in play.choose("hold").narration
    assert "A divided crew" in play.choose("explain").options["bram"].detail
    play = Play(play.adventure, ["edda", "bram"]).choose("hold", "apologise", "explain")
    assert "A divided crew" not in play.options["bram"].detail


@pytest.mark.parametrize(
    ("goal", "choice", "epilogue"),
    [
        ("home", "take", "Pat writes in the spring, from a house with a blue door."),
        ("wealth", "take", "Pat is on another ship, looking for a fortune."),
        ("wealth", "stay", "Pat is aboard. She has stopped reading the departures."),
    ],
)
def test_a_made_character_has_a_scene_and_an_epilogue(goal, choice, epilogue):
    play = _made(Play(RECIPES["A scene for a made character"], ["edda", "new"]), goal)
    assert "Vi is waiting at the lock" in play.narration
    assert "nearly right" in play.narration
    assert play.choose(choice).narration == f"The ship leaves at six.\n{epilogue}"


def test_a_crew_with_no_made_character_skips_the_scene():
    assert Play(RECIPES["A scene for a made character"], ["edda"]).narration.endswith("The ship leaves at six.")
