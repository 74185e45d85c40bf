import pytest

from lantern.machine.adventure import Party
from lantern.machine.prompts import Decision, Ended
from lantern.rules.wanderstar.pregens import PREGENS
from lantern.rules.wanderstar.skills import SKILLS
from tests.kit import Play, adventure
from tests.rules.wanderstar.scenes import HIT, MISS, check, hazard, member, sheet, story, suffer

EVERYONE = list(PREGENS)
OPEN = story({}, pregens=EVERYONE, open_crew=True)

PRINTED = {
    "edda": {
        "Advantage": "Education",
        "Disadvantage": "Social Standing",
        "Professional +2": "Biology, Psychology",
        "Experienced +1": "Chemistry, Survival",
        "Trained +0": "Research",
        "Boons": "Thinks for Myself (manipulation), Wakes Clear-Headed (sedation), Lost-Age Physician (medicine), "
        "Steady Hands (first aid)",
        "Banes": "A Century Out of Step (current affairs), Old Grief (old world)",
        "Armour": "3",
        "Gear": "First-aid kit, Med-scanner, Field stims, Thermal cloak, Power cell",
    },
    "echo": {
        "Advantage": "Education",
        "Disadvantage": "Social Standing",
        "Professional +2": "Engineering",
        "Experienced +1": "Electronics, Mechanical",
        "Trained +0": "Athletics, Command, Driving, Network, Physics, Ranged Weapons, Recon, Sneaking, Survival, "
        "System Ops",
        "Boons": "Reads the Tunnels (dark, tunnels), Field-Rigged Fix (improvised)",
        "Banes": "Tarnished Reputation (reputation), Light-Blind (glare), Low-Gravity Frame (exertion)",
        "Armour": "6 (Concealable flak vest), Rad 1",
        "Weapons": "Bulwark scattergun (4D, Short, Spread, Zero-G, Slow)",
        "Gear": "Echolocation rig, Mechanical toolkit",
    },
    "bram": {
        "Advantage": "Strength, Endurance",
        "Disadvantage": "Intellect, Education",
        "Professional +2": "Close Quarters",
        "Experienced +1": "Command, Network, Ranged Weapons, Survival, Tactics",
        "Trained +0": "Bureaucracy, Explosives",
        "Boons": "Lead From the Front (rally), Hold the Line (hold)",
        "Banes": "Lost My North Star (purpose), Blunt Instrument (deceive, charm), "
        "Won't Leave Anyone Behind (leaving someone)",
        "Armour": "13 (Surplus carapace plate), Rad 5",
        "Weapons": "Long Quiet carbine (3D, Medium, Scope, Silent), Autopistol (3D, Short), "
        "Grenade ×2 (4D, Close, Blast, Thrown), Breaching charge (5D, Close, Blast, Wrecker, Thrown)",
        "Gear": "Toolkit",
    },
    "ace": {
        "Advantage": "Dexterity, Endurance",
        "Disadvantage": "Education, Social Standing",
        "Professional +2": "Piloting",
        "Experienced +1": "Network, Survival",
        "Trained +0": "Close Quarters, Communications, Deceive, Driving, Psychology, Recon, Sneaking",
        "Boons": "Reads a Room (read people), Holds a Dangerous Secret (leverage), Nose for Trouble (ambush), "
        "Always Finds a Way Through (hazardous route)",
        "Banes": "Mistaken for Property (officialdom), Can't Sit Still (patience)",
        "Armour": "10 (Smartweave flight vest), Rad 2, Self-mending",
        "Weapons": "Snub scattergun (4D, Short, Spread, Dangerous)",
        "Gear": "Med-scanner, Hand lamp",
        "XP": "5",
    },
}


def carried(play, who="kit"):
    return play.state.crew.member(who).kept_sheet


@pytest.mark.once
@pytest.mark.parametrize(
    ("who", "purse", "contacts"), [("edda", 1700, 1), ("echo", 3000, 2), ("bram", 4500, 2), ("ace", 2000, 2)]
)
def test_the_pregens_match_their_printed_sheets(who, purse, contacts):
    rules, pregen = adventure(OPEN).rules, PREGENS[who]
    shown = {heading: text for heading, text in rules.view(pregen).sections if heading not in ("About", "Contacts")}
    assert shown == PRINTED[who]
    assert (pregen.credits, len(pregen.contacts)) == (purse, contacts)


@pytest.mark.once
def test_there_are_27_skills():
    assert len(SKILLS) == 27


@pytest.mark.once
def test_an_exported_sheet_reads_back_the_same():
    rules = adventure(OPEN).rules
    sheets = PREGENS | {f"ace_{index}": each for index, each in enumerate(rules.extremes(PREGENS["ace"]))}
    written = {f"the_{who}": rules.export(each) for who, each in sheets.items()}
    assert list(adventure(story({}, crew=written)).rules.roster.values()) == list(sheets.values())


def test_facts_about_sheets():
    assert Play(OPEN).holds(
        "bram.bane.wont_leave_anyone_behind and echo.boon.reads_the_tunnels and echo.gear.mechanical_toolkit "
        "and bram.gear.grenade and ace.skill.piloting and not (edda.skill.recon or ace.gear.toolkit)"
    )


def test_the_routine_at_the_end_rolls_marks_in_the_order_gained():
    crew = {"kit": sheet(skills={"recon": "expert", "tactics": "trained"}), "jo": sheet("Jo")}
    play = Play(story(check("tactics", who="kit"), check(who="jo"), check(who="kit"), crew=crew))
    play.roll(*MISS).roll(*MISS).roll(*MISS).choose("finish")
    for roller, label, faces in (
        ("Kit", "Tactics mark", (6, 6)),
        ("Jo", "Recon mark", HIT),
        ("Kit", "Recon mark", (6, 6)),
    ):
        assert (play.prompt.roller, play.prompt.label) == (roller, label)
        play.roll(*faces)
    assert play.prompt == Ended("over")
    assert [(member(play, who)["xp"], member(play, who)["marks"]) for who in crew] == [(3, []), (2, [])]
    assert dict(carried(play).skills) == {"recon": 3, "tactics": 1}


def test_each_bane_earns_once():
    kit = sheet(banes={"One": ["recon"], "Two": ["recon"], "Unused": ["charm"]})
    play = Play(story(check(), crew={"kit": kit})).roll(6, 6, 6).choose("again").roll(6, 6, 6)
    assert member(play.choose("finish"))["xp"] == 3


def test_the_dead_earn_nothing():
    first = {"branch": [{"if": "not kit.hurt", **check(who="kit")}, {}]}
    play = Play(story(first, hazard(who="kit"), crew={"kit": sheet(), "jo": sheet("Jo")})).roll(*MISS)
    suffer(play, "physical", "physical", "mental", "mental", "mental")
    assert play.choose("finish").prompt == Ended("over")
    assert (member(play)["xp"], member(play, "jo")["xp"]) == (0, 1)


def test_xp_buys_ranks_boons_and_freedom_from_banes():
    kit = sheet(xp=35, skills={"recon": "expert", "tactics": "trained"}, banes={"Shy": ["charm"]})
    play = Play(story({}, crew={"kit": kit})).choose("finish")
    assert play.prompt.about == "advance"
    assert "skill:recon" not in play.options
    play.choose("skill:tactics", "skill:charm", "bane:shy")
    assert {option.partition(":")[0] for option in play.options} == {"done", "boon"}
    assert play.choose("boon:makes_do").prompt == Ended("over")
    after = carried(play)
    assert (dict(after.skills), after.banes, after.xp) == ({"recon": 3, "tactics": 1, "charm": 0}, (), 1)
    assert [boon.name for boon in after.boons] == ["Makes Do"]


def test_xp_can_be_kept():
    play = Play(OPEN).choose("finish")
    assert (play.prompt.title, play.game.advice()) == ("Ace has 6 XP to spend.", "done")
    assert member(play.choose("done"), "ace")["xp"] == 6


def test_a_crew_carries_lasting_trauma_and_spends_before_the_next_adventure():
    play = Play(story(hazard(), crew={"kit": sheet(xp=9, banes={"Shy": ["charm"]})}))
    play.roll(6, 6).choose("physical", "physical", "finish", "done")
    sequel = Play(OPEN, Party(sheets={"kit": carried(play)}, credits=0))
    assert sequel.choose("bane:shy").prompt.about == "story"
    assert member(sequel) == {"momentum": 3, "trauma": ["maimed"], "marks": [], "xp": 0}


def make(play, name, *picks):
    play.type(name).choose(*picks)
    while isinstance(play.prompt, Decision) and play.prompt.about == "creation":
        play.choose(play.game.advice())
    return play


@pytest.mark.parametrize("second_pair", [("none",), ("strength", "education")])
def test_a_new_wanderer_is_on_the_pregens_budget(second_pair):
    made = carried(
        make(Play(OPEN, ["new"]), "Pat Oru", "she", "seeder", "dexterity", "intellect", *second_pair), "wanderer_1"
    )
    assert (made.name, made.short_name, made.pronouns, made.people) == ("Pat Oru", "Pat", "she/her", "Seeder")
    assert len(made.advantages) == len(made.disadvantages) == len(second_pair)
    assert sorted(dict(made.skills).values()) == sorted(dict(PREGENS["ace"].skills).values())
    assert (len(set(made.boons)), len(set(made.banes)), bool(made.weapons)) == (3, 2, True)


def test_newcomers_join_after_the_rest():
    play = Play(OPEN, ["echo", "new", "new"])
    assert make(make(play, "Edda"), "李").game.members == ("echo", "wanderer_1", "wanderer_2")
