import json
from collections import Counter
from fractions import Fraction

import pytest

from lantern.dice import distribution, totals
from lantern.rules.wanderstar import odds
from lantern.rules.wanderstar.damage import Impact, odds_of_at_least
from tests.kit import DATA

pytestmark = pytest.mark.once

REFERENCE = json.loads((DATA / "odds.json").read_text())
MODES = {"neutral": odds.FLAT, "advantage": odds.ADVANTAGE, "disadvantage": odds.DISADVANTAGE}


def naturals(mode):
    return distribution(odds.dice_for(mode), lambda faces: sum(odds.kept(mode, faces)))


def exact(row):
    return {int(key): Fraction(value) for key, value in row.items() if Fraction(value)}


@pytest.mark.parametrize("mode", MODES)
def test_the_core_test(mode):
    for bonus, row in REFERENCE["core"][mode].items():
        verdicts = Counter()
        for natural, share in naturals(MODES[mode]).items():
            verdicts[odds.verdicts(natural, int(bonus))[0]] += share
        assert {key: Fraction(value) for key, value in row.items()} == {
            "success": odds.odds_of_success(MODES[mode], int(bonus)),
            "dangerous": odds.odds_of(odds.explodes, MODES[mode], int(bonus)),
            "snake_eyes": verdicts["snake_eyes"],
            "boxcars": verdicts["boxcars"],
            "miss_by_1": verdicts["near_miss"],
            "bare_success": verdicts["bare_success"],
        }


@pytest.mark.parametrize("modes", REFERENCE["opposed"])
def test_opposed_tests(modes):
    ours, theirs = (MODES[mode] for mode in modes.split("/"))
    for bonuses, row in REFERENCE["opposed"][modes].items():
        bonus, foe_bonus = map(int, bonuses.split(" vs "))
        wins = sum(
            our_share * their_share
            for natural, our_share in naturals(ours).items()
            for foe_natural, their_share in naturals(theirs).items()
            if odds.succeeds(natural, bonus, foe_natural + foe_bonus)
        )
        assert wins == Fraction(row["attacker_wins"])
        if theirs == odds.FLAT:
            assert odds.odds_of_success(ours, bonus, foe_bonus) == wins
            assert odds.odds_of_success(ours, bonus + 1, foe_bonus) - wins == Fraction(row["tie"])


@pytest.mark.parametrize("dice", REFERENCE["trauma"])
def test_trauma(dice):
    for armor, row in REFERENCE["trauma"][dice].items():
        for least in range(4):
            expected = sum(share for points, share in exact(row).items() if points >= least)
            assert odds_of_at_least(Impact(int(dice[:-1]), int(armor), gap=0), least) == float(expected)


def test_stun():
    for armor, row in REFERENCE["stun"].items():
        turns = Counter()
        for damage, share in totals(3).items():
            turns[Impact(3, int(armor), gap=0).turns_stunned(damage)] += share
        assert turns == exact(row)
