import pytest
from msgspec.structs import replace

from lantern.machine.prompts import Choose, Dice, Ended, RefusedError, Stuck
from lantern.session.events import Taught
from lantern.session.teaching import MOST_AT_ONCE, new_lessons
from tests.kit import adventure
from tests.session.games import COUNTER, NIGHT_SHIFT, begin, choose, notices, offered, prose, resume


def test_undo_goes_back_choice_by_choice_to_the_first(saves):
    session = begin(COUNTER, saves)
    states = [session.state, choose(session, "more").state]
    choose(session, "more")
    for state in reversed(states):
        session = resume(COUNTER, saves)
        assert session.can_undo
        assert notices(session.undo()) == ["undone"]
        assert session.state == state
    assert not session.can_undo
    with pytest.raises(RefusedError, match="no earlier choice"):
        session.undo()


def test_undo_passes_over_dice_prompts():
    session = choose(begin(NIGHT_SHIFT, physical=True), "lockers")
    deciding = session.state
    choose(session, "kit").answer(Dice((6, 6)))
    session.undo()
    assert session.state == deciding
    choose(session, "kit").undo()
    assert session.state == deciding


def test_undo_into_another_scene_says_where_the_player_is():
    session = choose(begin(NIGHT_SHIFT), "onward")
    assert session.undo()[0].text == "Undone: Head for the control room"
    assert prose(session.events)[0].startswith("Four suits")


def test_an_ending_can_be_undone_and_stays_found(saves):
    session = choose(begin(NIGHT_SHIFT, saves), "leave")
    assert session.prompt == Ended("empty_handed")
    session.undo()
    assert "leave" in offered(session)
    assert begin(NIGHT_SHIFT, saves).endings_found() == {"empty_handed"}


def test_the_transcript_and_the_answers_leave_out_what_was_undone(saves):
    choose(begin(NIGHT_SHIFT, saves), "onward").undo()
    choose(resume(NIGHT_SHIFT, saves), "lockers", "kit")
    straight = choose(begin(NIGHT_SHIFT), "lockers", "kit")
    session = resume(NIGHT_SHIFT, saves)
    assert session.transcript() == straight.transcript()
    assert [type(answer) for answer in session.answers()] == [Choose, Choose, Dice]
    replayed = begin(NIGHT_SHIFT, seed=99, physical=True)
    for answer in session.answers():
        replayed.answer(answer)
    assert replayed.state == session.state


def test_each_rule_is_explained_once_even_across_reloads(saves):
    begin(NIGHT_SHIFT, saves)
    for option in ("lockers", "kit", "onward", "force"):
        session = choose(resume(NIGHT_SHIFT, saves), option)
    lessons = [event.lesson for event in session.transcript() if isinstance(event, Taught)]
    assert lessons
    assert len(lessons) == len(set(lessons))


def test_lessons_past_the_first_few_wait_for_the_next_time():
    story, taught = adventure(NIGHT_SHIFT), set()
    keys = tuple(story.rules.lessons)[: MOST_AT_ONCE + 1]
    prompt = replace(choose(begin(NIGHT_SHIFT), "lockers").prompt, lessons=keys)
    rounds = [tuple(lesson.lesson for lesson in new_lessons(story, prompt, taught)) for _ in range(3)]
    assert rounds == [keys[:-1], keys[-1:], ()]


def test_an_iron_game_has_no_way_back(saves):
    choose(begin(COUNTER, saves, iron=True), "more")
    session = resume(COUNTER, saves)
    assert not session.can_undo
    for attempt in (
        session.undo,
        lambda: session.save_as(saves.folder_of("sample").slot("spare")),
        lambda: begin(COUNTER).load(saves.folder_of("sample").slot()),
    ):
        with pytest.raises(RefusedError, match="iron"):
            attempt()
    assert session.game.values["count"] == 1


def test_even_an_iron_game_can_back_out_of_being_stuck():
    story = "pregens: [echo]\nscenes:\n  hall: {choices: {only: {label: Only, once: true}}}"
    session = choose(begin(story, iron=True), "only")
    assert session.prompt == Stuck("no_choice")
    session.undo()
    assert offered(session) == ["only"]
