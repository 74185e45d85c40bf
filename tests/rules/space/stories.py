"""Small adventures for the tests."""

from tests.kit import Play

STATS = "{stem: 3, presence: 2, athletics: 2, culture: 2}"
ADA = f"{{name: Ada, stats: {STATS}, specializations: [law, trade], quirks: empathy_read}}"


def story(block, foes="{}", ada=ADA):
    """`go` runs the block and comes back to the menu. `on` enters the scene afresh."""
    return f"""
        rules: space
        open_crew: true
        pregens: [tam, bunty, rafe, ilse, ozzie]
        crew: {{ada: {ada}}}
        foes: {foes}
        scenes:
          here:
            choices:
              go: {{label: Go, {block}}}
              hurt: {{label: Hurt, wounds: 1}}
              on: {{label: On, goto: here}}
              stop: {{label: Stop, end: crew_lost}}
    """


def roll_for(keys):
    return f"test: {{{keys}, success: {{text: Passed.}}, failure: {{text: Failed.}}}}"


def trying(keys, crew=("ada",)):
    return Play(story(roll_for(keys)), crew)


def fighting(keys="stat: athletics", foe="{name: Rex}", crew=("ada",)):
    return Play(
        story(f"fight: {{foes: rex, {keys}, won: {{text: Won.}}, lost: {{text: Lost.}}}}", f"{{rex: {foe}}}"), crew
    )


def contest(play, won):
    """One throw by each side, which the crew wins or loses."""
    play.roll(*[6 if won else 2] * play.prompt.count)
    return play.roll(*[2 if won else 6] * play.prompt.count)
