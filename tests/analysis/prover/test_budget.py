"""Stories too large to try game by game, and stories too large for the budget."""

import json
import subprocess
import sys

import pytest
from oxidd.util import DDMemoryError

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Allowance, Budget, OverBudgetError
from lantern.analysis.prover.symbolic.encoding import Encoding
from lantern.machine.prompts import Ended
from lantern.session.session import Session
from lantern.session.setup import Setup
from tests.analysis.prover.proving import check, story, witnessed
from tests.kit import DATA

LEAVE = {"label": "Leave", "end": "done"}


def written(scenes, **sections):
    lines = [f"{key}: {json.dumps(value)}" for key, value in sections.items()]
    return "\n".join([*lines, "scenes:", *(f"  {name}: {json.dumps(scene)}" for name, scene in scenes.items())])


def errands(count):
    return {f"c{number}": {"label": "Do it", "once": True} for number in range(count)}


def tangle(pairs):
    """Flags that are copied in the opposite order to their first use, which no small diagram can hold."""
    firsts = [
        {"choices": {f"a{n}": {"label": "A", "set": {f"a{n}": True}}, f"b{n}": {"label": "B"}}} for n in range(pairs)
    ]
    copies = [{"branch": [{"if": f"a{n}", "set": {f"b{n}": True}}]} for n in range(pairs)]
    same = " and ".join(f"a{n} == b{n}" for n in range(pairs))
    flags = {f"{letter}{n}": False for letter in "ab" for n in range(pairs)}
    scenes = {"hall": {"steps": firsts + copies, "goto": "door"}, "door": {"choices": {"leave": LEAVE | {"if": same}}}}
    return written(scenes, vars=flags)


def test_a_long_story_remembers_only_what_is_near():
    def scene(number):
        return {"choices": errands(1) | {"on": {"label": "On", "goto": f"s{number + 1}"}}}

    scenes = {f"s{number}": scene(number) for number in range(1500)} | {"s1500": {"end": "done"}}
    check(written(scenes), "proved", Budget(bits=8, work=1_000_000))


def test_a_deep_chain_of_routines():
    routines = {f"r{number}": {"call": f"r{number + 1}"} for number in range(1500)} | {"r1500": {"choices": errands(1)}}
    check(written({"hall": {"call": "r0", "end": "done"}}, routines=routines), "proved")


def test_a_big_hub():
    check(written({"hall": {"choices": errands(300), "otherwise": {"end": "done"}}}), "proved", Budget(work=1_000_000))


def test_a_big_hub_that_runs_out():
    asking = {"label": "Ask", "once": True, "choices": {"yes": LEAVE, "no": {"label": "No"}}}
    choices = errands(120) | {"ask": asking}
    fault, game = witnessed(written({"hall": {"choices": choices}}) + "  # <- soft-lock")
    assert (len(fault.witness), game.stuck) == (122, "no_choice")
    assert "62 more" in fault.help


def test_a_counter_with_a_large_range_is_exact():
    check(
        """
        vars: {steps: {start: 0, max: 1000000}}
        scenes:
          road:
            choices:
              walk: {label: Walk, add: {steps: 2}}
              arrive: {label: Arrive, if: steps == 1000000, end: done}
              stumble: {label: Stumble, if: steps == 999999}  # <- never-available
        """,
        "proved",
        Budget(work=1_000_000),
    )


def test_earning_and_spending_without_end():
    check(
        """
        scenes:
          port:
            choices:
              work:
                label: Work
                test: {skill: recon, success: {credits: 100}, failure: {credits: -30}}
              buy: {label: Buy a ship, if: credits >= 50000000, end: done}
        """,
        "proved",
    )


def test_dangerous_work_without_end():
    check(
        """
        scenes:
          port:
            choices:
              work: {label: Work, credits: 1, hazard: {damage: 4D}}
              buy: {label: Buy a ship, if: credits >= 50000000, end: done}
        """,
        "proved",
    )


def test_two_large_numbers_that_are_compared():
    check(
        """
        vars: {ours: {start: 0, max: 1000000}, theirs: {start: 500000, max: 1000000}}
        scenes:
          race:
            choices:
              run: {label: Run, add: {ours: 1}}
              rest: {label: Rest, add: {theirs: 1}}
              win: {label: Win, if: ours >= theirs, end: done}
        """,
        "proved",
    )


@pytest.mark.slow
def test_a_count_that_the_machine_would_give_up_on_is_not_proved():
    text = """
        vars: {turns: {start: 0, max: 1000000}}
        scenes:
          spin: {add: {turns: 1}, branch: [{if: turns < 1000000, goto: spin}, {end: done}]}  # <- endless-loop
    """
    check(text, "refuted", Budget(sweeps=200))
    shorter = text.replace("1000000", "5000").replace("endless-loop", "proof-unknown")
    (doubt,) = check(shorter, "unknown", Budget(sweeps=200))
    assert "smaller ranges" in doubt.help


TALK = {"branch": [{"if": "turns > 0", "steps": [{}, {}]}]}
ROLL = {"table": {"name": "Luck", "dice": "1D", "rows": {"1-6": {}}}}


def counting(turns, iteration):
    again = {"branch": [{"if": f"turns < {turns}", "goto": "spin"}, {"end": "done"}]}
    return written(
        {"spin": {"add": {"turns": 1}, "steps": [*iteration, again]}}, vars={"turns": {"start": 0, "max": turns}}
    )


def doubling(depth):
    routines = {f"r{n}": {"steps": [{"call": f"r{n + 1}"}] * 2} for n in range(depth)}
    routines[f"r{depth}"] = {"steps": [TALK] * 500}
    return written({"spin": {"call": "r0", "end": "done"}}, routines=routines, vars={"turns": {"start": 1, "max": 1}})


@pytest.mark.parametrize(
    ("text", "finishes"),
    [
        pytest.param(counting(100, [TALK] * 200), True, id="a short count"),
        pytest.param(counting(500, [TALK] * 200), False, id="a long count"),
        pytest.param(counting(100, [ROLL] * 40), True, id="a few rolls"),
        pytest.param(counting(260, [ROLL] * 40), False, id="many rolls"),
        pytest.param(doubling(5), True, id="a few calls"),
        pytest.param(doubling(8), False, id="many calls"),
    ],
)
@pytest.mark.slow
def test_a_run_without_a_choice_is_proved_only_if_play_sees_it_through(text, finishes):
    adventure = story(text)
    assert isinstance(Session.new(adventure, Setup(seed=0)).prompt, Ended) == finishes
    proof = prove(adventure)
    assert proof.verdict == ("proved" if finishes else "unknown")
    assert ["without a choice" in doubt.message for doubt in proof.diagnostics] == ([] if finishes else [True])


@pytest.mark.parametrize(
    ("budget", "reason", "advice"),
    [
        (Budget(work=20_000), "too many different states", "fewer variables"),
        (Budget(largest=500), "too many different states", "fewer variables"),
        (Budget(nodes=500), "too many different states", "fewer variables"),
        (Budget(bits=10), "too much to remember", "fewer variables"),
        (Budget(edges=10), "too long", "fewer places"),
    ],
)
def test_past_its_budget_it_says_why_and_what_to_simplify(budget, reason, advice):
    proof = prove(story(tangle(10)), budget)
    (doubt,) = proof.diagnostics
    assert (proof.verdict, doubt.code) == ("unknown", "proof-unknown")
    assert reason in doubt.message
    assert advice in doubt.help
    assert prove(story(tangle(10))).verdict == "proved"


def test_running_out_of_memory_is_unknown(monkeypatch):
    def run_out(*_):
        raise DDMemoryError

    monkeypatch.setattr(Encoding, "charge", run_out)
    assert prove(story(tangle(2))).verdict == "unknown"


def test_a_lock_with_no_witness_is_not_called_real():
    text = """
        vars: {steps: {start: 0, max: 100000}}
        scenes:
          road:  # <- proof-unknown
            choices:
              walk: {label: Walk, add: {steps: 1}}
              leave: {label: Leave, if: steps < 100000, end: done}
    """
    (doubt,) = check(text, "unknown", Budget(moves=400, work=300_000))
    assert doubt.witness is None


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
def test_many_proofs_fit_in_a_capped_address_space():
    paths = [DATA / "night_shift.yaml"] * 8
    command = ["sh", "-c", 'ulimit -v 900000 && exec "$@"', "sh", sys.executable, "-m", "lantern", "validate", *paths]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 0


def test_spending_draws_on_every_allowance_and_the_outermost_gives_the_reason():
    whole = Allowance(3, "whole")
    part = Allowance(2, "part", within=whole)
    with pytest.raises(OverBudgetError, match="whole"):
        part.spend(4)
    assert (whole.left, part.left) == (-1, -2)
