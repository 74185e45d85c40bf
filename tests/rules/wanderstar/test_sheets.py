import pytest

from lantern.rules.wanderstar.catalogue import PREGENS
from lantern.rules.wanderstar.skills import CHARACTERISTICS, SKILLS
from tests.kit import Play, adventure, codes
from tests.rules.wanderstar.scenes import (
    OPEN,
    TRIO,
    armed,
    sheet,
    story,
)

EVERYONE = list(PREGENS)

PRINTED = {
    "edda": {
        "Advantage": "Education",
        "Disadvantage": "Social Standing",
        "Professional +2": "Biology, Psychology",
        "Experienced +1": "Chemistry, Survival",
        "Trained +0": "Research",
        "Boons": "Thinks for Myself (resisting manipulation), Wakes Clear-Headed (shaking off drugs or shock), "
        "Lost-Age Physician (treating the sick), Steady Hands (first aid)",
        "Banes": "A Century Out of Step (knowing who is who), Old Grief (reminders of a lost home)",
        "Armour": "3",
        "Gear": "First-aid kit (for first aid, with Survival), Med-scanner (for diagnosis), "
        "Field stims (for long exertion, shaking off drugs or shock), Thermal cloak (for bitter cold), "
        "Power cell (for powering machines)",
    },
    "echo": {
        "Advantage": "Education",
        "Disadvantage": "Social Standing",
        "Professional +2": "Engineering",
        "Experienced +1": "Electronics, Mechanical",
        "Trained +0": "Athletics, Command, Driving, Network, Physics, Ranged Weapons, Recon, Sneaking, Survival, "
        "System Ops",
        "Boons": "Reads the Tunnels (the dark, tunnels), Field-Rigged Fix (makeshift repairs)",
        "Banes": "Tarnished Reputation (people who know their past), Light-Blind (bright light), "
        "Low-Gravity Frame (long exertion)",
        "Armour": "6 (Concealable flak vest), Rad 1",
        "Weapons": "Bulwark scattergun (4D, Short, Spread, Zero-G, Slow)",
        "Gear": "Echolocation rig (for the dark), Mechanical toolkit (for repairs)",
    },
    "bram": {
        "Advantage": "Strength, Endurance",
        "Disadvantage": "Intellect, Education",
        "Professional +2": "Close Quarters",
        "Experienced +1": "Command, Network, Ranged Weapons, Survival, Tactics",
        "Trained +0": "Bureaucracy, Explosives",
        "Boons": "Lead From the Front (rallying others), Hold the Line (standing firm)",
        "Banes": "Lost My North Star (doubts about their purpose), Blunt Instrument (lying, charming people), "
        "Won't Leave Anyone Behind (leaving someone in danger)",
        "Armour": "13 (Surplus carapace plate), Rad 5",
        "Weapons": "Long Quiet carbine (3D, Medium, Scope, Silent), Autopistol (3D, Short), "
        "Grenade ×2 (4D, Close, Blast, Thrown), Breaching charge (5D, Close, Blast, Wrecker, Thrown)",
        "Gear": "Toolkit (for repairs)",
    },
    "ace": {
        "Advantage": "Dexterity, Endurance",
        "Disadvantage": "Education, Social Standing",
        "Professional +2": "Piloting",
        "Experienced +1": "Network, Survival",
        "Trained +0": "Close Quarters, Communications, Deceive, Driving, Psychology, Recon, Sneaking",
        "Boons": "Reads a Room (reading people), Holds a Dangerous Secret (putting pressure on people), "
        "Nose for Trouble (spotting an ambush), Always Finds a Way Through (steering through danger)",
        "Banes": "Mistaken for Property (dealing with officials), Can't Sit Still (sitting and waiting)",
        "Armour": "10 (Smartweave flight vest), Rad 2, Self-mending",
        "Weapons": "Snub scattergun (4D, Short, Spread, Dangerous)",
        "Gear": "Med-scanner (for diagnosis), Hand lamp (for the dark)",
        "XP": "5",
    },
}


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


def test_trained_is_enough_for_a_skill_fact():
    assert Play(story({}, crew=TRIO)).holds("doc.skill.survival and not kit.skill.survival")


def test_a_boon_is_a_fact_only_of_whoever_has_it():
    crew = {"kit": sheet(boons={"Sharp": ["recon"]}), "jo": sheet("Jo", boons={"Kind": ["charm"]})}
    assert Play(story({}, crew=crew)).holds("kit.boon.sharp and not jo.boon.sharp")


@pytest.mark.once
def test_a_weapon_is_written_out_with_its_scale():
    rules = adventure(story({}, crew={"kit": armed(scale="heavy")})).rules
    assert rules.export(rules.roster["kit"])["weapons"]["gun"]["scale"] == "heavy"


@pytest.mark.once
@pytest.mark.parametrize(
    ("characteristics", "expected"),
    [
        (dict.fromkeys(CHARACTERISTICS, "advantage"), ["unpaired-characteristics"]),
        ({"strength": "disadvantage"}, ["unpaired-characteristics"]),
        ({"strength": "advantage", "intellect": "disadvantage", "education": "neutral"}, []),
        ({"strength": "advantage", "intelect": "disadvantage"}, ["unknown-name"]),
        ({"strength": "advantage", "intellect": "weak"}, ["unknown-name"]),
    ],
)
def test_advantages_and_disadvantages_come_in_equal_pairs(characteristics, expected):
    assert codes(story({}, crew={"kit": sheet(characteristics=characteristics)})) == expected
