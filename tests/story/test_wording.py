from fractions import Fraction

from lantern.story.wording import percent


def test_only_the_impossible_is_0_percent_and_only_the_certain_100():
    shown = {0: "0%", 4: "<1%", 5: "1%", 414: "41%", 415: "42%", 994: "99%", 995: ">99%", 1000: "100%"}
    assert {share: percent(Fraction(share, 1000)) for share in shown} == shown
