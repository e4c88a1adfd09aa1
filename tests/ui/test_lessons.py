import pytest

from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Goal
from conquian_game.table.modes.match import MatchMode
from tests.ui.learn_tour import lay, lesson_tour, move, play_lesson, settle

AWKWARD = {"pace": "choices", "faces": "french", "show_log": True, "text_size": "largest", "mark_usable": False}


def sit_down(game, id, at=0):
    """Play a lesson up to this step. Returns the rest of it."""
    game.open("learn")
    game.click(("lesson", id))
    steps = play_lesson(game, "click")
    next(step for step in steps if game.state.mode.at == at)
    return steps


def ticked(game):
    return game.app.store.people.player().profile.lessons


@pytest.mark.long
@pytest.mark.parametrize(("way", "settings"), [("drag", {}), ("click", AWKWARD), ("keys", {})])
def test_the_lessons_lead_to_a_first_game_and_leave_only_ticks(launch, way, settings):
    game = launch(reduced_motion=True, **settings)
    for lesson, step in lesson_tour(game, way):
        assert [text.text for text in game.ui.texts if text.cut] == []
        assert not game.app.store.saved_matches()
        if lesson:
            assert (lesson.id in ticked(game)) == (step is lesson.tasks[-1])
    game.type("Ana")
    game.key("return")
    assert game.state.mode == MatchMode()
    assert [seat.level for seat in game.match.setup.seats] == [None, "easy"]
    assert ticked(launch()) == tuple(lesson.id for lesson in LESSONS)


@pytest.mark.parametrize(
    ("faces", "suits", "courts"),
    [
        ("spanish", "oros copas espadas bastos", "sota caballo rey"),
        ("french", "diamonds hearts spades clubs", "jack queen king"),
    ],
)
def test_the_first_lesson_begins_by_naming_the_suits_and_the_courts(launch, faces, suits, courts):
    game = launch(reduced_motion=True, faces=faces)
    sit_down(game, "melds")
    for names in suits, courts:
        assert set(names.split()) <= {text.text.partition("\n")[0] for text in game.ui.texts} and game.says(
            "Look at the"
        )
        game.key("return")
        game.wait(1)


def test_wrong_tries_are_answered_and_leave_a_way_forward(launch):
    game = launch(reduced_motion=True)
    rest = sit_down(game, "melds", 2)
    game.click("pass")
    assert game.says("closer to nine") and game.says("Drag a 5")
    move(game, "12c", "felt", "drag")
    assert game.says("The lit cards are the ones") and not game.state.draft.laid
    move(game, "5o", "felt", "drag")
    move(game, "6e", ("meld", 0), "drag")
    assert game.says("neither a run") and len(game.state.draft.laid) == 1
    game.click("put_back")
    lay(game, ["5o", "5b", "5c"], "click")
    move(game, "6e", "slot", "drag")
    assert game.says("Keep that card") and not game.match.moves
    list(rest)
    assert game.says("Lesson complete")


@pytest.mark.parametrize(
    ("id", "at", "button", "reason"),
    [
        ("centre", 0, "pass", "First try it"),
        ("forcing", 0, "pass", "Force the card"),
        ("forcing", 1, "take", "pass this once"),
        ("forcing", 3, "pass", "Force the card"),
        ("tablas", 1, "take", "would win with either"),
    ],
)
def test_a_legal_move_that_leaves_the_lesson_is_turned_back(launch, id, at, button, reason):
    game = launch(reduced_motion=True)
    rest = sit_down(game, id, at)
    game.click(button)
    settle(game)
    assert game.says(reason)
    list(rest)
    assert game.says("Lesson complete")


@pytest.mark.parametrize(
    ("id", "at", "reason"), [("melds", 5, "turn the corner"), ("centre", 1, "never goes into"), ("corte", 1, "left")]
)
def test_a_forbidden_try_shows_the_table_s_own_reason(launch, id, at, reason):
    game = launch(reduced_motion=True)
    sit_down(game, id, at)
    assert game.says(reason)


def test_a_skipped_lesson_is_not_ticked_and_an_idle_one_is_not_redrawn(game):
    sit_down(game, "melds")
    game.click("skip")
    settle(game)
    game.wait(2)
    assert (game.state.mode.lesson.id, ticked(game)) == ("centre", ())
    assert not game.table.update(0.1)
    game.click("lessons")
    assert game.find(("lesson", "melds"))


def test_take_it_in_the_lesson_on_the_corte_says_what_it_asks(launch):
    game = launch(reduced_motion=True)
    tasks = next(lesson.tasks for lesson in LESSONS if lesson.id == "corte")
    sit_down(game, "corte", next(at for at, task in enumerate(tasks) if task.goal is Goal.TAKE))
    game.key("t")
    assert game.says("This takes a corte") and not game.table.description.note.cards
    game.key("return")
    assert game.says("Now discard")
