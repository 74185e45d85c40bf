from fractions import Fraction

import pytest

from lantern.machine.inspecting import board
from lantern.machine.prompts import Ended
from tests.kit import Play, adventure
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    POST,
    THUG,
    attack,
    avoid,
    check,
    do,
    fight,
    hazard,
    member,
    offered,
    outcome,
    roll_initiative,
    rows,
    said,
    sheet,
    story,
)

MOOK = THUG | {"hits": 1}
PAIR = {"kit": sheet(), "jo": sheet("Jo")}
FLAT, WORSE = Fraction(5, 12), Fraction(7, 36)


def test_initiative_is_free_once_and_won_by_wanderers_on_a_tie():
    crew = {
        "kit": sheet(characteristics={"dexterity": "advantage", "education": "disadvantage"}),
        "jo": sheet("Jo", characteristics={"dexterity": "disadvantage", "education": "advantage"}),
    }
    play = Play(story({"fight": {"foes": ["post"], **said("won", "lost")}}, crew=crew, foes={"post": POST}))
    play.roll(1, 4, 4).roll(1, 4, 4).roll(4, 4)
    assert list(rows(play)) == ["Kit", "Post", "Jo"]
    assert [member(play, who)["momentum"] for who in crew] == [3, 3]
    assert do(play, "fight:ready", "fight:ready").prompt.title == "Kit's turn"
    assert board(play.game).title == "Round 2"


def test_a_success_is_one_hit_and_boxcars_two_with_no_damage_roll():
    play = fight(POST | {"hits": 4})
    assert "Post takes 1 hit, and has 3 left." in attack(play, "thug:pistol", *HIT).text
    assert "Post takes 2 hits, and has 1 left." in attack(play, "thug:pistol", 6, 6).text
    assert member(attack(play, "thug:pistol", *MISS))["marks"] == ["ranged_weapons"]
    assert outcome(attack(play, "thug:pistol", *HIT)) == "won"
    assert play.holds("foe.thug.down and foe.thug.hurt and fight.round == 4 and fight.standing == 0 and fight.noisy")


def test_the_menu_is_short_with_the_best_action_first():
    play = fight(foes={"thug": THUG | {"cover": "light"}, "mook": MOOK}, crew=["bram"], range="short", fled={})
    assert list(play.options) == [
        "attack:mook:carbine",
        "attack:mook:grenade",
        "attack:thug:carbine",
        "fight:more",
        "fight:retreat",
        "fight:surrender",
    ]
    assert (play.game.advice(), play.prompt.routine) == ("attack:mook:carbine", True)
    assert play.choose("attack:mook:carbine").prompt.about == "attack"


def test_the_board():
    play = fight(foes={"thug": THUG | {"cover": "solid"}, "mook": MOOK | {"name": "Mook", "starts_at": "medium"}})
    assert rows(do(play, "fight:cover")) == {
        "Kit": ("Close", "Light", ""),
        "Thug": ("Close", "Solid", "2 hits left, 2D damage"),
        "Mook": ("Medium", "", "1 hit left, 2D damage"),
    }
    assert [row.acting for row in board(play.game).rows] == [True, False, False]


@pytest.mark.parametrize(
    ("foe", "distance", "odds"),
    [
        ({}, "short", FLAT),
        ({}, "medium", WORSE),
        ({"cover": "light"}, "close", WORSE),
        ({"cover": "solid"}, "engaged", FLAT),
        ({"cover": "total"}, "close", None),
    ],
)
def test_range_and_a_foes_cover(foe, distance, odds):
    option = offered(fight(THUG | foe, range=distance))["attack:thug:pistol"]
    assert (option.odds, option.enabled) == (odds, odds is not None)


def test_one_move_is_minor_and_a_second_ends_the_turn():
    play = do(fight(POST, range="extreme"), "move:forward")
    assert (rows(play)["Post"][0], board(play.game).title) == ("Medium", "Round 1")
    assert (rows(do(play, "move:forward"))["Post"][0], board(play.game).title) == ("Short", "Round 2")


def test_two_minor_actions_leave_none_to_draw_with():
    play = fight(POST, crew=["bram"], range="medium")
    assert "attack:thug:autopistol" in offered(do(play, "move:forward"))
    attacks = [option for option in offered(do(play, "fight:cover")) if option.startswith("attack")]
    assert attacks == ["attack:thug:carbine"]


def test_melee_closes_in_from_close_and_takes_a_foe_alive():
    assert "attack:thug:bare-hands" not in offered(fight(MOOK, range="short"))
    play = attack(fight(MOOK), "thug:bare-hands", *HIT)
    assert "Close Quarters" in play.text
    assert play.holds("foe.thug.captured and not foe.thug.down and not fight.noisy")


@pytest.mark.parametrize(("then", "aimed"), [((), True), (("move:back",), False)])
def test_aiming_offers_advantage_until_you_move(then, aimed):
    play = do(fight(POST), "aim:thug", *then, "attack:thug:pistol")
    assert (play.prompt.about == "attempt") == aimed
    if aimed:
        assert member(play.choose("kit+advantage").roll(1, 4, 4))["momentum"] == 2
        assert do(play, "attack:thug:pistol").prompt.about == "attack"


def test_only_a_failed_avoid_roll_brings_damage():
    assert avoid(fight(first=False), *HIT).prompt.about == "turn"
    play = avoid(fight(first=False), *MISS)
    assert (play.prompt.about, play.prompt.count, member(play)["marks"]) == ("damage", 2, ["recon"])
    assert member(play.roll(3, 3).choose("mental"))["trauma"] == ["shaken"]


@pytest.mark.parametrize(
    ("distance", "skills"),
    [
        ("close", {"dive": "Tactics", "avoid": "Tactics", "dodge": "Athletics"}),
        ("engaged", {"parry": "Close Quarters", "dodge": "Athletics", "avoid": "Athletics"}),
    ],
)
def test_the_ways_to_avoid(distance, skills):
    kit = sheet(skills={"recon": "trained", "tactics": "experienced"})
    options = fight(kit=kit, first=False, range=distance).options
    assert {id_: option.detail.partition(":")[0] for id_, option in options.items()} == skills


@pytest.mark.parametrize(
    ("cover", "faces", "points"),
    [
        ("light", (4, 3), 0),
        ("light", (5, 5, 5), 1),
        ("light", (6, 5, 5), 2),
        ("solid", (3, 3, 3), 0),
        ("solid", (6, 6, 6), 1),
    ],
)
def test_diving_takes_cover_which_is_added_before_doubling(cover, faces, points):
    play = fight(THUG | {"damage": f"{len(faces)}D"}, first=False, cover=cover).choose("dive").roll(*MISS).roll(*faces)
    assert (f"{points} trauma" if points else "No harm") in play.text


def test_each_way_shows_its_risk():
    options = fight(first=False).options
    assert (options["dive"].risk, options["avoid"].risk) == ("24% trauma", "42% trauma")
    play = fight(THUG | {"damage": "4D"}, sheet(trauma=["maimed", "broken"]), first=False)
    play.choose("avoid").roll(1, 1, 1).roll(2, 2, 2, 2).choose("physical")
    assert do(play, "fight:ready").options["avoid"].risk.endswith("% death")
    assert not play.prompt.routine


def test_against_a_harmless_attack_the_best_odds_still_come_first():
    play = fight(kit=sheet(armor=13, skills={"recon": "trained"}), first=False, cover="none")
    assert [(each.id, each.risk) for each in play.prompt.options] == [
        ("avoid", "0% trauma"),
        ("dodge", "0% trauma"),
    ]


def test_there_is_no_diving_without_cover():
    assert "dive" not in fight(first=False, cover="none").options


def test_a_dodge_gives_free_advantage_on_the_next_avoid_roll_only():
    play = do(fight(first=False).choose("dodge").roll(*HIT), "fight:ready")
    assert play.choose("avoid").prompt.count == 3
    assert member(play.roll(1, 6, 6))["momentum"] == 3
    assert do(play, "fight:ready").choose("avoid").prompt.count == 2


@pytest.mark.parametrize(("action", "momentum"), [("aim:thug", 2), ("fight:ready", 3)])
def test_a_second_reaction_costs_one_momentum_unless_readied(action, momentum):
    play = do(fight(facing=["thug", "thug"]), action).choose("dodge").roll(*HIT).choose("dive")
    assert member(play)["momentum"] == momentum


def test_the_free_reaction_comes_back_each_round():
    play = do(fight(first=False).choose("dodge").roll(*HIT), "aim:thug").choose("dive")
    assert member(play)["momentum"] == 3


def test_a_crowd_gives_disadvantage_to_avoid():
    assert fight(THUG | {"crowd": True}, first=False).options["avoid"].odds == WORSE


def test_the_fights_situation_brings_in_boons_and_banes():
    play = fight(crew=["echo"], situation=["glare"], range="short")
    assert play.options["attack:thug:scattergun"].odds == WORSE
    assert attack(play, "thug:scattergun", 1, 1, 1).options["avoid"].odds == WORSE


def test_a_melee_foe_has_to_close_in():
    play = fight(THUG | {"range": "engaged", "cover": "light"}, first=False, range="medium")
    assert rows(play)["Thug"][:2] == ("Close", "")
    assert "parry" in do(play, "fight:ready").options


def test_total_cover_turns_fire_on_someone_else_until_foes_come_looking():
    assert "Jo" in do(fight(crew=PAIR), "fight:hide", "fight:ready").prompt.title
    assert "Kit" in do(fight(crew=PAIR), "fight:ready", "fight:hide").prompt.title
    play = do(fight(range="short"), "fight:hide")
    assert (play.prompt.about, rows(play)["Thug"][0]) == ("turn", "Engaged")
    assert "fight:hide" not in offered(play)


def test_a_foe_goes_for_whoever_hit_it():
    for hitter, options in (("Kit", (HIT, MISS)), ("Jo", (MISS, HIT))):
        play = fight(crew=PAIR)
        assert hitter in attack(attack(play, "thug:pistol", *options[0]), "thug:pistol", *options[1]).prompt.title


def flanked():
    play = do(fight(THUG | {"flanks": True, "cover": "light"}, cover="solid"), "fight:cover", "fight:ready")
    assert (rows(play)["Kit"][1], rows(play)["Thug"][1]) == ("Flanked", "")
    return play


def test_flanking_takes_a_turn_and_cancels_cover():
    play = do(flanked(), "fight:ready")
    assert "dive" not in play.options
    assert "against Kit's armour 6.  1 trauma" in avoid(play, *MISS).roll(3, 3).text


def test_a_hit_or_new_cover_ends_a_flank():
    for play in (attack(flanked(), "thug:pistol", *HIT), do(flanked(), "fight:shift")):
        assert "Thug breaks cover and flanks Kit." in play.text


@pytest.mark.parametrize(("morale", "fate"), [("flees", "fled"), ("yields", "captured"), ("steady", "standing")])
def test_an_outmatched_foe_breaks(morale, fate):
    for play in (fight(THUG | {"morale": morale}), fight(MOOK | {"morale": morale}, facing=["thug", "thug"])):
        assert attack(play, "thug:pistol", *HIT).holds(f"foe.thug.{fate}")


def test_a_foe_with_its_side_whole_does_not_break():
    play = attack(fight(THUG | {"morale": "flees"}, facing=["thug", "thug"]), "thug:pistol", *HIT)
    assert play.holds("fight.standing == 2")
    assert list(rows(play)) == ["Kit", "Thug 1", "Thug 2"]


@pytest.mark.parametrize(("morale", "fate"), [("steady", "fled"), ("yields", "captured")])
def test_a_boss_is_not_killed(morale, fate):
    assert attack(fight(MOOK | {"boss": True, "morale": morale}), "thug:pistol", *HIT).holds(f"foe.thug.{fate}")


def test_retreat_and_surrender():
    assert "fight:retreat" not in fight().options
    assert outcome(fight(**said("fled")).choose("fight:retreat")) == "fled"
    play = fight().choose("fight:surrender")
    assert outcome(play) == "lost"
    assert play.holds("foe.thug.standing and fight.standing == 1")


def test_the_author_can_say_what_giving_up_means():
    play = fight(fled={"label": "{actor} drops the crate"})
    assert [play.options[f"fight:{way}"].detail for way in ("retreat", "surrender")] == [
        "Kit drops the crate",
        "The whole crew gives up",
    ]


def test_after_thirty_idle_rounds_giving_up_heads_the_menu():
    play = do(fight(POST), *["fight:ready"] * 29)
    assert play.game.advice() == next(iter(play.options)) == "attack:thug:pistol"
    assert do(play, "fight:ready").game.advice() == next(iter(play.options)) == "fight:surrender"


def test_first_aid_in_a_fight_can_be_tried_again_but_works_once():
    crew = {"doc": sheet("Doc", skills={"survival": "trained"}, gear=["First-aid kit"]), "kit": sheet()}
    play = fight(POST, crew=crew, before=[hazard(who="kit")]).roll(6, 6).choose("physical", "mental")
    do(do(roll_initiative(play), "first_aid:kit:wounded").roll(*MISS), "fight:ready")
    do(do(play, "first_aid:kit:wounded").roll(*HIT), "fight:ready")
    assert member(play)["trauma"] == ["shaken"]
    assert not [option for option in offered(play) if option.startswith("aid")]


def test_a_fight_can_kill_the_whole_crew():
    play = fight(THUG | {"damage": "3D"}, sheet(trauma=["maimed", "broken"]), first=False)
    avoid(play, 1, 1, 1).roll(6, 6, 6).choose("physical")
    assert avoid(do(play, "fight:ready"), 1, 1, 1).roll(6, 6, 6).prompt == Ended("crew_lost")


def test_an_action_takes_the_turn_of_its_actor_and_shows_its_odds():
    actions = {"surrender": {"label": "{actor} looks round", "once": True, **check(who="actor")}}
    play = fight(POST, crew=PAIR, actions=actions)
    assert not play.prompt.routine
    option = do(play, "fight:ready").options["surrender"]
    assert (option.label, option.odds, play.prompt.routine) == ("Jo looks round", FLAT, True)
    assert play.choose("surrender").prompt.roller == "Jo"
    assert play.roll(*HIT).prompt.title == "Kit's turn"
    assert "surrender" not in play.options


def test_an_exit_ends_the_fight():
    play = fight(actions={"deal": {"label": "Deal", "goto": "after"}}).choose("deal")
    assert (play.prompt.about, play.state.crew.battles) == ("story", ())


def test_an_event_runs_once_from_its_round_on():
    events = {"help": {"round": 2, "if": "foe.post.hurt", "foes_arrive": ["thug", "post"]}}
    play = fight(foes={"post": POST, "thug": THUG}, facing=["post"], events=events)
    assert do(play, "fight:ready").holds("fight.round == 2 and not foe.thug.standing")
    assert attack(play, "post:pistol", *HIT).prompt.roller == "Thug"
    assert list(rows(play.roll(1, 1))) == ["Kit", "Post", "Thug"]
    assert avoid(do(play, "fight:ready"), *HIT).holds("fight.round == 4 and fight.standing == 2")


@pytest.mark.parametrize(
    ("effect", "fact"),
    [
        ({"foes_flee": ["thug"]}, "fled"),
        ({"foes_yield": "thug"}, "captured"),
        ({"foes_hit": {"thug": 2}}, "down"),
    ],
)
def test_the_story_can_take_foes_out(effect, fact):
    play = fight(actions={"go": {"label": "Go", **effect}}, before=[effect]).choose("go")
    assert outcome(play) == "won"
    assert play.holds(f"foe.thug.{fact}")


def test_the_story_can_expose_a_foe():
    play = fight(POST | {"cover": "total"}, actions={"go": {"label": "Go", "foes_exposed": ["thug"]}})
    assert play.choose("go").options["attack:thug:pistol"].odds == FLAT


def test_a_fight_inside_a_fight_hands_back():
    duel = {"label": "Duel", "fight": {"foes": ["mook"], **said("won", "lost")}}
    play = fight(foes={"post": POST, "mook": MOOK}, facing=["post"], actions={"duel": duel}).choose("duel")
    attack(roll_initiative(play), "mook:pistol", *HIT)
    assert play.holds("foe.mook.down and foe.post.standing and fight.round == 2")


def test_a_careful_crew_gives_up_what_it_cannot_win_but_tries_the_story_first():
    walker = {"name": "Walker", "vehicle": "groundcar"}
    assert fight(walker).game.advice() == "fight:surrender"
    assert fight(walker, fled={}).game.advice() == "fight:retreat"
    assert fight(walker, actions={"trip": {"label": "Trip it"}}).game.advice() == "trip"
    assert fight(walker, events={"help": {"round": 3}}).game.advice() == "fight:hide"


@pytest.mark.once
@pytest.mark.parametrize(
    ("foe", "keys", "certain"),
    [
        ({}, {"fled": {}}, "won lost fled"),
        ({"scale": "vehicle"}, {}, "lost"),
        ({"armor": 13}, {}, "lost"),
        ({"traits": ["blast"]}, {}, "lost"),
        ({"traits": ["blast", "stun"]}, {}, "lost"),
        ({}, {"vehicle": "flyer"}, "lost"),
        ({}, {"events": {"rout": {"foes_flee": ["thug"]}}}, "won"),
        ({}, {"events": {"rout": {"round": 2, "foes_flee": ["thug"]}}}, "won lost"),
        ({}, {"events": {"help": {"round": 2, "call": "summon"}}}, "lost"),
    ],
)
def test_the_outline_promises_only_what_luck_can_always_bring(foe, keys, certain):
    step = {"fight": {"foes": ["thug"], **said("won", "lost"), **keys}}
    foes = {"thug": THUG | foe, "tank": {"vehicle": "tank"}}
    text = story(step, foes=foes, routines={"summon": {"foes_arrive": ["tank"]}})
    outline = adventure(text).procedure_at("scenes.work/steps.0").outline()
    assert outline.certain == tuple(certain.split())
    assert outline.forced == ("lost",) * ("stun" in foe.get("traits", ())) + ("won",) * (
        "rout" in keys.get("events", ())
    )
