"""Habits from rulebooks and from other tools are each told what to write here."""

import pytest

from tests.kit import codes, load_text

HEAD = """rules: none
crew: {ash: {name: Ash}}
items: {sword: {}}
conditions: {is_sly: honest < 40, half: n / 2}
vars:
  n: {max: 12}
  flour: {max: 3}
  flag: false
  die: {type: text}
  you: {type: pronouns}
  honest: {max: 100, opposite: Sly, show: bar}
"""
ENDS = "scenes: {a: {end: crew_lost}}\n"
MENU = "choices: {x: {label: X}, y: {label: Y, end: crew_lost}}"


def block(keys):
    return f"scenes: {{a: {{{keys}, end: crew_lost}}}}\n"


def dice(written):
    return block(f'roll: {{dice: "{written}"}}')


def text(written):
    return block(f'text: "{written}"')


def variable(declaration):
    return f"  v: {declaration}\n{ENDS}"


HABITS = [
    (variable("0"), "`{start: 0, max: 10}`"),
    (variable("50"), "`{start: 50, max: 50}`"),
    (variable("-1"), "`{start: -1, min: -10, max: 10}`"),
    (variable("Wren"), '`{type: text, start: "Wren"}`'),
    (variable("[coy, open]"), "{options:"),
    (variable("{max: n}"), "`out_of: n`"),
    (variable("{max: n}"), '"min(n + 4, n)"'),
    (variable("{min: flour, max: 9}"), '"max(n - 4, flour)"'),
    (variable("{start: 2D6, max: 12}"), "`roll` with `into`"),
    (ENDS + "credits: 12", "`credits: 12` in a scene"),
    (ENDS + "gold: 30", "`credits: 30` in a scene"),
    (ENDS + "give: [sword]", "goes in a scene"),
    (ENDS + "achievements: {x: {title: X}}", 'did you mean "name"?'),
    (block("else: {text: No.}"), "last one with no `if`"),
    (block("branch: [{if: flag}, {else: {text: No.}}]"), "last one with no `if`"),
    (block("branch: [{if: flag}, {elif: flag}]"), "first block that fits"),
    (block("branch: [{if: flag, then: {text: No.}}]"), "beside the `if`"),
    (block("roll: {dice: D6, at_least: 3, else: {}}"), "`failure`"),
    (block("table: {rows: {1+: }, else: {}}"), "every total a row"),
    (block("ask: {label: Q, answers: {x: {accepts: x}}, else: {}}"), "`otherwise`"),
    (block("choices: {x: {label: X, if: flag, else: {}}}"), "`if: not ...`"),
    (block("choices: {x: {label: X, unless: flag}}"), "`if: not ...`"),
    (block("if: flag"), "on the choice that leads to it"),
    (block("steps: [{if: flag}]"), "put it in a `branch`"),
    (block("roll: {dice: D6, if: flag}"), "put it in a `branch`"),
    (ENDS + "routines: {r: {if: flag}}", "put it in a `branch`"),
    (block("repeat: {until: n == 0}"), "`while: not (n == 0)`"),
    (block("repeat: {if: flag}"), "`while: flag`"),
    (block("repeat: {times: 3}"), "count with a variable"),
    (block("while: flag"), "`repeat: {while:"),
    (block("once: true"), "only a choice or a card"),
    (block("needs: flag"), "only a choice"),
    (block("cost: 5"), "`credits: -400`"),
    (block("choices: {buy: {label: Buy, price: 5}}"), "write `cost`"),
    (block("set: {n: 1}, set: {flag: true}"), "steps:\n  - set: ...\n  - set: ..."),
    (block("call: r, call: r") + "routines: {r: {}}", "steps:\n  - call: ...\n  - call: ..."),
    (block("give: sword, give: sword"), "`give: [one, other]`"),
    (block("choices: {call: {label: A}, call: {label: B}}"), "rename or remove one"),
    (block("set: {n: floor(n / 2)}"), "already rounds down"),
    (block("set: {n: round(n / 2)}"), "`(a + 1) / 2`"),
    (block("set: {n: abs(n)}"), "`max(n, -n)`"),
    (block("add: {n: 2d4+2}"), "steps:\n  - roll: {dice: 2d4"),
    (block("set: {half: 2}"), "is worked out each time"),
    *(
        (dice(written), "`4D6kh3`")
        for written in (
            *("4d6 drop lowest", "4d6dl1", "4d6dl", "4d6d1", "4d6k3", "4d6-L", "4D6, drop the lowest"),
            *("4d6 keep 3", "4d6 keep highest 3", "4d6 keep the 3 best", "4d6 (drop lowest)", "4d6k3 + n"),
        )
    ),
    (dice("4d6dh1"), "`4D6kl3`"),
    (dice("2d20 take lowest"), "`2D20kl1`"),
    (dice("d20 + n with advantage"), "`2D20kh1`"),
    (dice("d20 disadvantage"), "`2D20kl1`"),
    (dice("{n}d6"), "`(n)D6`"),
    *((dice(written), "a `branch` with a roll for each") for written in ("1d(n)", "d{n} + 1", "die", "{die}")),
    *(
        (dice(f"2D6 + {bonus}"), "`if(has.sword, 2, 0)`")
        for bonus in ("2 * has.sword", "2 if has.sword", "(2 if n > 1 else 0)", "has.sword", "(has.sword ? 2 : 0)")
    ),
    (block("add: {n: 2 if flag}"), "`if(condition, a, b)`"),
    (block("branch: [{if: has.sword > 2}]"), "does not count"),
    (text("{n:+}"), "`{n >= 0: +}{n}`"),
    (text("{n:+d}"), "`{n >= 0: +}{n}`"),
    (text("{n:02}"), "`{n < 10: 0}{n}`"),
    (text("{you.need}"), "`need{you.s}`"),
    (text("{you.worries}"), "`worry{you.s}`"),
    (text("{you.are}"), "`{you.is}`"),
    (text("{you.She}"), "`{you.They}`"),
    (text("{you.thier}"), '"their"'),
    (text("{you.name}"), "`type: text`"),
    (text("go{you.es}"), "`go{you.s}`"),
    (text("{ash.have}"), "`{ash.has}`"),
    (text("{actor.needs}"), "`need{actor.s}`"),
    (text("{sly}"), "`100 - honest`"),
    (block("branch: [{if: Sly > 60}]"), "`100 - honest`"),
    (block("credits: sly"), "`100 - honest`"),
    (block("add: {sly: 20%}"), "{honest: -20%}"),
    (f"scenes: {{a: {{steps: [{{}}], {MENU}}}}}", "`goto` a second scene"),
    (f"scenes: {{a: {{steps: [{{}}, {{{MENU}}}]}}}}", "`goto` a second scene"),
    (f"scenes: {{a: {{branch: [{{{MENU}}}]}}}}", "`goto` a second scene"),
]


@pytest.mark.parametrize(("story", "advice"), HABITS, ids=[advice for _, advice in HABITS])
def test_a_habit_is_told_what_to_write(story, advice):
    (diagnostic,) = load_text(HEAD + story).diagnostics
    assert advice in diagnostic.help


@pytest.mark.parametrize("written", ["4D6kh3", "2D6 - l", "D20 + adv", "D6 + d - 1"])
def test_sound_dice_that_look_like_a_habit_are_read(written):
    assert codes(HEAD + "  l: {max: 1}\n  adv: {max: 1}\n  d: {max: 1}\n" + dice(written)) == []
