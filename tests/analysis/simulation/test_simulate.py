import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from lantern.analysis.simulation import running
from lantern.analysis.simulation.report import rate
from tests.stories import BRAWL, KIT, NIGHT_SHIFT, SEQUEL, TRAP

FORK = (
    KIT
    + """
clocks: {storm: {size: 1}}
vars: {never: false}
scenes:
  road:
    text: [One two three., {if: never, text: Four five.}]
    choices:
      left: {label: Left, goto: ford}
      wait: {label: Wait, tick: {storm: 1}, goto: ford}
  ford:
    choices:
      left:
        label: Wade
        test: {skill: recon, success: {end: across}, failure: {end: wet}}
      wait: {label: Wait, if: never, end: wet}
endings:
  across: {title: Across, text: "{actor} is dry."}
  wet: {title: Wet, text: So very wet.}
"""
)


@pytest.fixture
def report(lantern, story):
    return lambda text, *options: json.loads(lantern("simulate", story(text), "--format", "json", *options).out)


def test_the_figures_are_those_of_the_story(report):
    found = report(FORK, "--runs", 1500)
    assert found["runs"] == sum(found["endings"].values()) == 1500
    assert found["story_choices"] == 3000
    assert found["length"] == {"mean": 2, "shortest": 2, "median": 2, "longest": 2}
    assert (found["words_per_game"], found["words_written"]) == (6, 11)
    assert found["text_seen"] == pytest.approx(6 / 11)
    three_sigma = 3 * (0.25 / 1500) ** 0.5
    assert found["clocks"]["storm"]["share"] == pytest.approx(1 / 2, abs=three_sigma)
    assert found["ending_rates"]["across"]["share"] == pytest.approx(5 / 12, abs=three_sigma)
    (test,) = found["tests"]
    assert (test["name"], test["times"]) == ("ford.left", 1500)
    assert test["pass_rate"] == found["endings"]["across"] / 1500
    assert [(part["kind"], part["name"]) for part in found["rarely_seen"]] == [
        ("choice", "ford.wait"),
        ("text", "road if never"),
    ]
    assert found["hurt"]["share"] == found["lost"]["share"] == 0


def test_the_interval_is_wilsons():
    assert (rate(81, 263).low, rate(81, 263).high) == (0.2553, 0.3662)
    assert (rate(0, 20).low, rate(0, 20).high) == (0, 0.1611)


def test_harm_counts_even_if_it_heals_and_the_lost_are_named(report):
    def after(falls):
        scene = f"pit: {{steps: [{'{hazard: {damage: 30D}}, ' * falls}{{recover: true}}], end: out}}"
        return report(f"{KIT}scenes:\n  {scene}\nendings: {{out: {{title: Out}}}}", "--runs", 10)

    healed, killed = after(1), after(3)
    assert (healed["hurt"]["share"], healed["lost"]["share"]) == (1, 0)
    assert (killed["lost"]["share"], killed["lost_by_character"], killed["endings"]["crew_lost"]) == (
        1,
        {"kit": 10},
        10,
    )


def test_the_seed_decides_and_the_jobs_do_not(report, monkeypatch):
    monkeypatch.setattr(running, "_SECONDS_ALONE", 0)
    shared_out = []
    in_parallel = running._in_parallel
    monkeypatch.setattr(running, "_in_parallel", lambda *work: shared_out.append(work) or in_parallel(*work))
    alone = report(TRAP, "--runs", 40, "--seed", 3, "--jobs", 1)
    assert report(TRAP, "--runs", 40, "--seed", 3, "--jobs", 2) == alone
    assert len(shared_out) == 1
    assert report(TRAP, "--runs", 40, "--seed", 4, "--jobs", 1)["tests"] != alone["tests"]


def test_a_careful_crew_fights_to_win(report):
    careful = report(BRAWL, "--runs", 60, "--policy", "careful", "--prefer", "refuse")["endings"]
    random = report(BRAWL, "--runs", 60, "--prefer", "refuse")["endings"]
    assert careful["victory"] > random["victory"] + 10


def test_a_careful_crew_gives_first_aid(report):
    text = """
        pregens: [edda, echo]
        scenes:
          pit: {hazard: {damage: 30D, max: 1, who: echo}, goto: camp}
          camp: {choices: {go: {label: Go, branch: [{if: echo.hurt, end: sore}, {end: well}]}}}
        endings: {sore: {title: S}, well: {title: W}}
    """
    assert report(text, "--runs", 20, "--policy", "careful")["endings"]["well"] > 5
    assert report(text, "--runs", 20)["endings"]["well"] == 0


@pytest.mark.parametrize(("preferred", "share"), [("wait,left", 1), ("left,wait", 0), ("ford.left,road.wait", 1)])
def test_the_first_preferred_choice_on_offer_is_taken(report, preferred, share):
    assert report(FORK, "--runs", 20, "--prefer", preferred)["clocks"]["storm"]["share"] == share


def test_an_action_in_a_fight_can_be_preferred(report):
    endings = report(BRAWL, "--runs", 20, "--policy", "careful", "--prefer", "bribe")["endings"]
    assert endings["friends"] + endings.get("crew_lost", 0) == 20


def test_preferences_that_go_round_in_a_circle_still_end(report):
    found = report(NIGHT_SHIFT, "--runs", 20, "--prefer", "onward,back")
    assert sum(found["endings"].values()) == 20
    assert found["length"]["shortest"] == 7


def test_it_can_start_with_inherited_facts(report):
    assert report(SEQUEL, "--runs", 5, "--set", "famous=true", "--prefer", "bow")["endings"]["cheered"] == 5


def test_a_stuck_game_comes_with_an_example_that_replays(lantern, story):
    status, out, _ = lantern("simulate", story(TRAP), "--runs", 50, "--examples", "games")
    assert status == 1
    assert 'got stuck in scene "cellar": no choice is left' in out
    assert "- descend" in out
    replayed = lantern("play", "story", "--json", "--replay", "games/stuck_in_cellar.yaml")
    assert json.loads(replayed.out)["prompt"]["kind"] == "stuck"
    assert "The ladder breaks." in Path("games/stuck_in_cellar.md").read_text(encoding="utf-8")
    assert not Path("default-saves").exists()


def test_the_json_example_is_protocol_answers(lantern, report):
    (halt,) = report(TRAP, "--runs", 50)["stuck"]
    typed = "".join(json.dumps(answer) + "\n" for answer in halt["witness"])
    assert '"stuck"' in lantern("play", "story", "--json", "--dice", "physical", typed=typed).out.splitlines()[-1]


def test_games_that_never_end_stop(report):
    ring = KIT + "endings: {out: {title: Out}}\nscenes:\n  a: "
    (capped,) = report(ring + "{choices: {stay: {label: Stay}}}", "--runs", 3, "--max-steps", 25)["stuck"]
    assert (capped["reason"], capped["games"], len(capped["witness"])) == ("unfinished", 3, 25)
    (looping,) = report(ring + "{goto: a}", "--runs", 3)["stuck"]
    assert (looping["reason"], looping["games"]) == ("loop", 3)


def test_examples_cover_every_scene_and_ending_and_overwrite_nothing(lantern, story):
    folder = story(NIGHT_SHIFT, empty_handed="steps: [leave]  # mine")
    lantern("simulate", folder, "--runs", 50, "--examples", "story/walkthroughs")
    assert "# mine" in Path("story/walkthroughs/empty_handed.yaml").read_text()
    assert "dice" not in Path("story/walkthroughs/log_recovered.yaml").read_text()
    assert "3 passed, 0 failed.\nCovered: 4 of 4 scenes, 2 of 2 endings" in lantern("test", folder).out


def test_an_example_keeps_its_dice_when_outcomes_alone_would_go_another_way(lantern, story):
    text = (
        KIT
        + """
scenes:
  pit: {hazard: {damage: 2D, max: 1}, goto: camp}
  camp: {choices: {go: {label: Go, branch: [{if: kit.hurt, end: sore}, {end: well}]}}}
endings: {sore: {title: S}, well: {title: W}}
"""
    )
    lantern("simulate", story(text), "--runs", 80, "--examples", "story/walkthroughs")
    assert "dice" in Path("story/walkthroughs/sore.yaml").read_text()
    assert "2 passed, 0 failed" in lantern("test", "story").out


def test_the_chart_is_to_scale_and_only_a_terminal_gets_progress(lantern, story, monkeypatch):
    options = ("simulate", story(SEQUEL), "--runs", 10, "--set", "famous=no")
    _, out, err = lantern(*options)
    assert f"tired    {'█' * 30}  100.0%  (72.2% to 100.0%)" in out
    assert err == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert f"[{'█' * 15:<30}]  50%" in lantern(*options).err


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--prefer", "lokers"), 'did you mean "lockers"?'),
        (("--prefer", "dor.force"), 'did you mean "door.force"?'),
        (("--crew", "kat"), "kit"),
        (("--at", "dor"), 'did you mean "door"?'),
        (("--runs", "0"), "from 1 to"),
        (("--jobs", "many"), "--jobs"),
    ],
)
def test_a_wrong_call_says_why(lantern, story, options, said):
    status, out, err = lantern("simulate", story(NIGHT_SHIFT), *options)
    assert (status, out) == (2, "")
    assert said in err


def test_a_fight_that_an_exit_ends_is_counted(report):
    found = report(BRAWL, "--runs", 60)
    (fight,) = found["tests"]
    assert fight["times"] == 60
    assert fight["outcomes"]["cut_short"] == found["endings"]["friends"] + found["endings"].get("crew_lost", 0) > 0
    assert fight["pass_rate"] == found["endings"]["victory"] / 60


def test_what_a_sequel_inherits_varies_unless_it_is_given(report):
    def cheered(*given):
        return report(SEQUEL, "--runs", 200, "--prefer", "bow", *given)["endings"]["cheered"]

    assert 70 < cheered() < 130
    assert (cheered("--set", "famous=no"), cheered("--set", "famous=yes")) == (0, 200)


@pytest.mark.parametrize(
    ("variable", "needed", "fatal"),
    [
        ("false", "not sold", True),
        ("{max: 1000000}", "sold < 1000000", 1000000),
        ("{start: a, options: [a, b]}", "sold == 'a'", "b"),
    ],
)
def test_a_game_stuck_by_what_it_inherited_replays(lantern, story, variable, needed, fatal):
    folder = story(f"""
        open_crew: true
        inherits: [sold]
        vars: {{sold: {variable}}}
        scenes: {{a: {{choices: {{go: {{label: Go, if: {needed}, end: crew_lost}}}}}}}}
    """)
    status, out, _ = lantern("simulate", folder, "--runs", 40, "--format", "json", "--examples", "games")
    assert (status, json.loads(out)["stuck"][0]["inherited"]) == (1, {"sold": fatal})
    assert lantern("play", folder, "--replay", "games/stuck_in_a.yaml").status == 1


def test_the_rows_of_a_table_are_in_the_order_of_their_numbers(report):
    table = "scenes: {a: {table: {dice: 2D, rows: {2-6: {}, 7-9: {}, 10-12: {}}}, end: crew_lost}}"
    assert list(report(table, "--runs", 100)["tests"][0]["outcomes"]) == ["2-6", "7-9", "10-12"]


def test_windows_is_given_no_more_workers_than_it_allows(monkeypatch):
    asked = []
    monkeypatch.setattr(running, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        "concurrent.futures.ProcessPoolExecutor", lambda n, **_: asked.append(n) or ThreadPoolExecutor(1)
    )
    assert (sum(running._in_parallel(len, [range(1)] * 200, 128)), asked) == (200, [61])


@pytest.mark.skipif(sys.platform == "win32", reason="a worker there does not inherit the pipe")
def test_workers_leave_when_the_simulation_is_killed():
    script = """if True:
        import time
        from lantern.analysis.simulation.running import _in_parallel
        for _ in _in_parallel(time.sleep, [0, 60, 60], 2):
            print(flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        parent.kill()
        assert parent.communicate(timeout=30)[0] == b"", "the pipe closes when its last holder has gone"


def test_examples_come_from_games_that_end_and_cover_every_card(lantern, story):
    text = """
rules: none
decks: {road: {cards: {rain: {text: Rain.}, sun: {text: Sun.}}}}
scenes:
  gate: {draw: road, goto: fork}
  fork: {choices: {a: {label: A, goto: maze}, b: {label: B, goto: maze}, c: {label: C, end: out}}}
  maze: {choices: {turn: {label: Turn}}}
endings: {out: }
"""
    lantern("simulate", story(text), "--runs", 30, "--max-steps", 5, "--examples", "story/walkthroughs")
    Path("story/walkthroughs/unfinished.yaml").unlink()
    assert "2 of 2 cards" in lantern("test", "story").out


def test_an_example_keeps_the_dice_that_earned_its_achievement(lantern, story):
    text = """
achievements: {bruised: {name: Bruised}}
scenes: {pit: {steps: [{hazard: {damage: 2D, max: 1}}, {branch: [{if: kit.hurt, achieve: bruised}]}], end: out}}
endings: {out: }
"""
    lantern("simulate", story(KIT + text), "--runs", 80, "--examples", "story/walkthroughs")
    assert "1 of 1 achievements" in lantern("test", "story").out
