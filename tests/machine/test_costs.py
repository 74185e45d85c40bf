from lantern.machine.events import CreditsChanged, VariableChanged
from lantern.machine.inspecting import previews
from tests.kit import Play

DOCK = """
    rules: none
    currency: [crown, crowns]
    vars:
      fuel: {start: 3, max: 6, unit: fuel, show: bar}
      days: {start: 4, max: 9, unit: [day, days]}
      nerve: {start: 2, min: 1, max: 5, name: Cold Nerve}
      bank: {start: 50, max: 99, unit: credits}
      left: {max: 99}
    shared_choices:
      toll: {label: Toll, cost: 11}
    scenes:
      start: {credits: 10, goto: dock}
      dock:
        choices:
          jump: {label: Jump, cost: {credits: 4, fuel: 2, days: 1}, set: {left: credits}}
          swap: {label: Swap, cost: {credits: fuel, fuel: credits / 5}}
          free: {label: Free, cost: {credits: fuel - 5, days: 0}}
          dare: {label: Dare, cost: {nerve: 1, bank: 20}}
          club: {label: Club, cost: 99, needs: fuel < 3, why: Members only.}
          far: {label: Far, cost: {credits: 11, fuel: 1, days: 5}}
        offer: [toll]
    """

BRAWL = """
    crew: {kit: {name: Kit, credits: 50}}
    vars: {heat: {max: 3, show: bar}}
    foes: {ogre: {name: Ogre, damage: 1D, hits: 3}}
    scenes:
      cave:
        fight:
          foes: [ogre]
          range: close
          won: {}
          lost: {}
          actions: {bribe: {label: Bribe, cost: 30, add: {heat: 1}}}
        end: crew_lost
    """


def test_a_price_is_worded_by_each_unit_or_name_and_counts_as_spending():
    options = Play(DOCK).options
    assert options["jump"].price == "4 crowns, 2 fuel, 1 day"
    assert options["dare"].price == "1 Cold Nerve, 20 crowns from Bank"
    assert options["jump"].spends


def test_a_cost_is_paid_and_announced_before_the_blocks_own_effects():
    play = Play(DOCK).choose("jump")
    assert play.holds("credits == 6 and fuel == 1 and days == 3 and left == 6")
    assert play.events[1:] == (VariableChanged("fuel", "Fuel", 3, 1), CreditsChanged(-4, 6))


def test_every_amount_is_worked_out_before_any_is_paid():
    assert Play(DOCK).choose("swap").holds("credits == 7 and fuel == 1")


def test_an_amount_of_zero_or_less_is_not_shown_and_pays_nobody():
    play = Play(DOCK)
    assert (play.options["free"].price, play.options["free"].spends) == ("", False)
    assert play.choose("free").holds("credits == 10")


def test_what_cannot_be_paid_in_full_is_disabled_by_what_is_short():
    play = Play(DOCK)
    assert play.options["far"].why == "You have 10 crowns and 4 days."
    assert play.options["toll"].why == "You have 10 crowns."
    assert play.choose("dare").options["dare"].why == "You can spare 0 Cold Nerve."


def test_why_is_only_for_needs():
    play = Play(DOCK)
    assert play.options["club"].why == "Members only."
    assert play.choose("jump").options["club"].why == "You have 6 crowns."


def test_a_fights_action_tells_its_price_once_and_takes_it():
    play = Play(BRAWL).roll(6, 6).roll(1, 1)
    assert play.options["bribe"].price == "Cr30"
    assert previews(play.game)["bribe"].stakes.cost == "Heat +1"
    assert play.choose("bribe").holds("credits == 20")
