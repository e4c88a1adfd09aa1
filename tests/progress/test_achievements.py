import pytest

from conquian_game.progress.achievements import earned
from tools.drive.deals import play_out, setup_for, stacked

PLAIN = setup_for("human greedy", cambio=False)
OTHER = "1e 3e 5e 7e 11e 1c 11c 12c"


def passing_to_the_end(match):
    while match.deal.to_move is not None:
        match.play(match.deal.legal_moves()[-1])
    return match


@pytest.mark.parametrize(
    ("hand", "stock", "moves", "expected"),
    [
        ("1b 2b 3b 4o 5o 6o 10o 11o", "12o", ["take 1b-2b-3b 4o-5o-6o 10o-11o-12o"], {"cohete"}),
        ("1b 2b 3b 4b 6o 7o 10o 11o", "12o", ["take 1b-2b-3b-4b 6o-7o-10o-11o-12o"], {"cohete", "escalera"}),
        (
            "1b 2b 3b 4o 5o 6o 10o 11o",
            "4b 12o",
            ["pass", "pass", "pass", "take 1b-2b-3b 4o-5o-6o 10o-11o-12o"],
            {"cohete", "tortuga"},
        ),
        (
            "1b 2b 3b 1o 2o 3o 4o 12b",
            "4b 5b",
            ["take 1b-2b-3b-4b 1o-2o-3o-4o discard 12b", "pass", "pass", "take 1b-2b-3b-4b-5b 1o-2o-3o-4o"],
            {"mano"},
        ),
        (
            "1b 2b 3b 1o 2o 3o 4o 12b",
            "4b 4c",
            ["take 1b-2b-3b-4b 1o-2o-3o-4o discard 12b", "pass", "pass", "take 1b-2b-3b 1o-2o-3o 4b-4o-4c"],
            {"mano", "tijeras", "machete"},
        ),
        (
            "1b 2b 3b 4o 5o 6o 4e 12b",
            "4b 4c",
            ["take 1b-2b-3b-4b discard 12b", "pass", "pass", "take 1b-2b-3b 4b-4e-4c discard 4o"],
            {"tijeras"},
        ),
        (
            "1b 2b 12b 10o 2c 4o 5o 6o",
            "3b 4b 5b 7o",
            [
                *("take 1b-2b-3b discard 12b", "pass", "force 0", "take 1b-2b-3b-4b discard 10o", "pass", "force 0"),
                *("take 1b-2b-3b-4b-5b discard 2c", "pass", "pass", "take 1b-2b-3b-4b-5b 4o-5o-6o-7o"),
            ],
            {"nopal"},
        ),
    ],
)
def test_a_deal_earns_just_what_was_done_in_it(hand, stock, moves, expected):
    match = passing_to_the_end(stacked(PLAIN, [hand, OTHER], stock, moves))
    assert set(earned(match.history(), match.moves, 0)) == expected


def test_tablas_against_an_empty_hand_is_the_defenders():
    match = stacked(PLAIN, ["1b 2b 3b 1o 2o 3o 4o 12b", OTHER], "4b", ["take 1b-2b-3b-4b 1o-2o-3o-4o discard 12b"])
    passing_to_the_end(match)
    assert [earned(match.history(), match.moves, seat) for seat in (0, 1)] == [[], ["paraguas"]]


def test_a_force_counts_only_with_a_win():
    moves = ["pass", "take 1e-2e-3e discard 12c", "pass", "force 1", "take 1e-2e-3e-4e discard 11c"]
    for last, expected in ("take 1b-2b-3b 4o-5o-6o 10o-11o-12o", True), ("pass", False):
        match = stacked(PLAIN, ["1b 2b 3b 4o 5o 6o 10o 11o", OTHER], "2e 4e 12o", [*moves, "pass", last])
        assert ("alacran" in earned(passing_to_the_end(match).history(), match.moves, 0)) == expected


def test_the_gift_must_be_among_the_winning_melds():
    hands = ["1b 2b 3b 4o 5o 6o 10o 7c", "11o 3e 5e 7e 11e 1c 11c 12c"]
    moves = ["cambio 7c", "cambio 11o", "take 1b-2b-3b 4o-5o-6o 10o-11o-12o"]
    match = stacked(setup_for("human greedy"), hands, "12o", moves)
    assert [("regalo" in earned(match.history(), match.moves, seat)) for seat in (0, 1)] == [True, False]


def test_a_claim_that_wins():
    setup = setup_for("greedy greedy human", cambio=False, claims=True)
    moves = ["take 1e-2e-3e discard 12o", "pass", "take 1b-2b-3b 4o-5o-6o 10o-11o-12o"]
    match = stacked(setup, ["1e 2e 12o", "", "1b 2b 3b 4o 5o 6o 10o 11o"], "3e", moves)
    assert "campana" in earned(match.history(), match.moves, 2)


@pytest.mark.parametrize(("suit", "rich"), [("o", False), ("b", True)])
def test_a_table_that_pays_twenty(suit, rich):
    hand = " ".join(f"{rank}{suit}" for rank in (1, 1, 1, 3, 3, 3, 2, 2, 2, 2))
    match = play_out(stacked(setup_for("human greedy", "paco", cambio=False), [hand, ""], f"2{suit}"))
    assert match.deal.winner == 0 and ("cofre" in earned(match.history(), match.moves, 0)) == rich
