from tests.session.games import begin, choose, resume

DEEDS = """
    rules: none
    achievements: {climber: {name: Climber}, diver: {name: Diver}}
    scenes:
      shore:
        choices:
          climb: {label: Climb, achieve: [climber]}
          dive: {label: Dive, achieve: [diver]}
"""


def test_one_is_kept_though_its_game_is_undone_and_given_up(saves):
    session = choose(begin(DEEDS, saves), "climb")
    session.undo()
    assert (session.state.achieved, session.achievements_found()) == ((), {"climber"})
    assert choose(begin(DEEDS, saves), "dive").achievements_found() == {"climber", "diver"}


def test_a_game_that_is_not_saved_has_only_its_own(saves):
    choose(begin(DEEDS, saves), "climb")
    assert choose(begin(DEEDS), "dive").achievements_found() == {"diver"}


def test_one_that_is_removed_is_not_counted_until_it_is_back(saves):
    choose(begin(DEEDS, saves), "climb")
    without = DEEDS.replace("climber: {name: Climber}, ", "").replace(", achieve: [climber]", "")
    assert choose(resume(without, saves), "dive").achievements_found() == {"diver"}
    assert resume(DEEDS, saves).achievements_found() == {"climber", "diver"}


def test_one_follows_its_renaming(saves):
    choose(begin(DEEDS, saves), "climb")
    renamed = DEEDS.replace("climber", "goat") + "    renamed: {achievements: {climber: goat}}"
    assert begin(renamed, saves, slot="other").achievements_found() == {"goat"}
