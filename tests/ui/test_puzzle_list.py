from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.puzzles import Kind, cards_at_issue, of_kind, puzzles, stars_of, view_of
from conquian_game.ui import routes
from tests.ui.progress_tour import ANA, show


def test_the_list_opens_at_the_next_puzzle_and_says_what_each_is_about(launch):
    game = launch(player=ANA)
    ids = of_kind(Kind.ENDGAME)
    game.app.store.credit(ANA, [Fact(Topic.PUZZLE, id) for id in ids[:3]])
    show(game, routes.Puzzles(Kind.ENDGAME))
    solved, unsolved = (game.find(("puzzle", id)).label for id in (ids[0], ids[3]))
    assert "Solved" in solved and "With the 5 of copas" in solved
    assert unsolved.startswith("Puzzle 4\nDifficulty 1 of 3\nWith the sota of espadas\nYour melds: 3, 4, 5")
    game.app.store.credit(ANA, [Fact(Topic.PUZZLE, id) for id in ids[:30]])
    show(game, routes.Puzzles(Kind.ENDGAME))
    assert game.says("3 / 5") and game.find(("puzzle", ids[30]))
    game.click("start")
    assert game.state.mode.attempt.puzzle.id == ids[30]


def test_no_two_puzzles_of_a_kind_are_pictured_alike_and_the_stars_rise():
    for ids in map(of_kind, Kind):
        pictured = [(view_of(id).position.centre, puzzles()[id].game, cards_at_issue(id)) for id in ids]
        assert len(set(pictured)) == len(ids)
        stars = list(map(stars_of, ids))
        assert stars == sorted(stars) and set(stars) == {1, 2, 3}


def test_a_puzzle_of_another_game_names_it(launch):
    game = launch(player=ANA)
    show(game, routes.Puzzles(Kind.GO_OUT))
    ids = of_kind(Kind.GO_OUT)[:12]
    named = [id for id in ids if "Anglo-American" in game.find(("puzzle", id)).label]
    assert named == [id for id in ids if puzzles()[id].game == "anglo"] != [] and game.says("Anglo-American")
