from collections import Counter

from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.puzzles import Kind, Theme, of_kind, puzzles, theme_of
from conquian_game.rules.moves import Move
from conquian_game.ui import routes
from tests.ui.progress_tour import ANA, show


def test_the_list_opens_at_the_next_puzzle_and_says_what_each_is_about(launch):
    game = launch(player=ANA)
    ids = of_kind(Kind.ENDGAME)
    game.app.store.credit(ANA, [Fact(Topic.PUZZLE, id) for id in ids[:3]])
    show(game, routes.Puzzles(Kind.ENDGAME))
    solved, unsolved = (game.find(("puzzle", id)).label for id in (ids[0], ids[3]))
    assert "Solved" in solved and solved.endswith("Take or pass?\nWith the 5 of copas\n1 card left to turn")
    assert unsolved == "Puzzle 4\nWatch both tables\nWith the sota of espadas\n3 cards left to turn"
    game.app.store.credit(ANA, [Fact(Topic.PUZZLE, id) for id in ids[:30]])
    show(game, routes.Puzzles(Kind.ENDGAME))
    assert game.says("3 / 5") and game.find(("puzzle", ids[30]))
    game.click("start")
    assert game.state.mode.attempt.puzzle.id == ids[30]


def test_every_theme_has_puzzles_and_no_endgames_theme_settles_its_answer():
    assert set(map(theme_of, puzzles())) == set(Theme)
    answers = {(theme_of(id), Move.parse(puzzles()[id].answer).kind) for id in of_kind(Kind.ENDGAME)}
    assert min(Counter(theme for theme, _kind in answers).values()) > 1
