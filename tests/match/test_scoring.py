import random

import pytest

from conquian_game import Deal, Move, Rules, make_bot
from conquian_game.match.scoring import CONDITIONS, PICTURES, SCORERS, score_lines, total
from conquian_game.match.shuffle import deck_of, stacked_deck
from conquian_game.rules.ruleset import GAMES

RULES = Rules.preset("mexican", cambio=False)
THEIRS = "1b 2e 4e 6e 10c 12b 12o 1c"


def after(hand, stock, *moves, theirs=THEIRS, rules=RULES):
    """The first seat's view after the moves, which begin with its own."""
    deal = Deal.start(rules, stacked_deck(rules, [hand.split(), theirs.split()], stock.split(), 1), 1)
    for move in moves:
        deal = deal.play(Move.parse(move))
    return deal.view(0)


def times(view, picture):
    """How often the picture pays, and whether it doubles."""
    lines = [line for line in score_lines(view, [picture]) if line.cause == picture]
    assert all(line.points == line.times * SCORERS[picture].points for line in lines if not line.doubles)
    return sum(line.times for line in lines if not line.doubles), any(line.doubles for line in lines)


HAND = "3o 4o 5o 6o 11c 11e 11b 11o"
OUT = after(HAND, "7o", "take 3o-4o-5o-6o-7o 11o-11c-11e-11b")
FOUR = after(HAND, "7o", "take 4o-5o-6o-7o discard 11o")


def test_cards_laid_score_and_going_out_scores_more():
    assert [(line.cause, line.times, line.points) for line in score_lines(OUT, [])] == [
        ("cards", 9, 90),
        ("out", 1, 100),
    ]
    assert total(score_lines(FOUR, [])) == 40
    assert score_lines(after(HAND, "7o", "pass"), list(PICTURES)[:3]) == []


@pytest.mark.parametrize(
    ("picture", "out", "four"),
    [
        ("corona", (4, False), (0, False)),
        ("sandia", (1, False), (0, False)),
        ("escalera", (1, True), (1, False)),
        ("sol", (6, False), (4, False)),
        ("machete", (1, False), (0, False)),
        ("cofre", (1, False), (1, False)),
        ("cohete", (1, True), (1, False)),
        ("corazon", (2, True), (0, False)),
        *(
            (picture, (0, False), (0, False))
            for picture in ("alacran", "tijeras", "tortuga", "nopal", "campana", "mano")
        ),
    ],
)
def test_what_each_picture_finds_on_the_table(picture, out, four):
    assert (times(OUT, picture), times(FOUR, picture)) == (out, four)


def test_what_doubles_comes_last_and_doubles_all_that_is_above_it():
    lines = score_lines(OUT, ["escalera", "corazon", "sol"])
    added = total(line for line in lines if not line.doubles)
    assert [(line.doubles, line.points) for line in lines[-2:]] == [(True, added), (True, 2 * added)]


def test_a_long_run_scores_however_it_was_laid():
    hand = "2o 3o 4o 5o 6o 11c 11e 1e"
    assert times(after(hand, "7o", "take 2o-3o-4o 5o-6o-7o discard 1e"), "escalera") == (1, True)


def test_a_corte_is_a_take_that_had_to_break_a_meld():
    hand, first = "3b 4b 5b 6c 11c 11e 1e 2o", "take 3b-4b-5b-6b discard 1e"
    cut = after(hand, "6b 6o", first, "pass", "pass", "take 3b-4b-5b 6b-6c-6o discard 2o")
    alone = after(hand, "6b 7b", first, "pass", "pass", "take 3b-4b-5b-6b-7b discard 2o")
    apart = after(hand, "6b 11o", first, "pass", "pass", "take 3b-4b-5b-6b 11o-11c-11e discard 2o")
    assert [times(view, "tijeras") for view in (cut, alone, apart)] == [(1, True), (1, False), (0, False)]
    assert [times(view, "campana")[0] for view in (cut, alone, apart)] == [0, 1, 0]


def test_being_forced_counts_for_the_one_who_is_forced():
    hand = "3b 4b 5b 6c 11c 11e 1e 2o"
    view = after(hand, "6b 7b", "take 3b-4b-5b-6b discard 1e", "pass", "force 0")
    assert (times(view, "nopal"), times(view, "alacran")) == ((1, False), (0, False))


def test_a_force_stings_and_a_discard_that_fits_stings_once_even_if_it_is_then_forced():
    theirs, start = "2e 3e 1b 6e 10c 12b 12o 1c", ("pass", "take 2e-3e-4e discard 1b", "pass")
    forced = after(HAND, "4e 5e", *start, "force 1", theirs=theirs)
    hand, fed = "3o 4o 1e 6o 11c 11e 11b 7c", (*start, "take 3o-4o-5o discard 1e")
    views = (
        forced,
        after(hand, "4e 5o", *fed, theirs=theirs),
        after(hand, "4e 5o", *fed, "pass", "force 1", theirs=theirs),
    )
    assert [times(view, "alacran")[0] for view in views] == [1, 1, 1]


def test_the_tortoise_needs_a_real_refusal_and_then_going_out():
    out = "take 3o-4o-5o-6o-7o 11o-11c-11e-11b"
    refused = after(HAND, "2o 7o", "pass", "pass", "pass", out)
    had_to_pass = after(HAND, "2b 7o", "pass", "pass", "pass", out)
    views = refused, had_to_pass, after(HAND, "2o 7o", "pass")
    assert [times(view, "tortuga")[0] for view in views] == [1, 0, 0]


def test_the_hand_pays_for_each_discard_that_leaves_one_card_or_none():
    hand = "3o 4o 5o 6o 11c 11e 11b 2c"
    takes = (
        "3o-4o-5o-6o-7o 11c-11e-11b discard 2c",
        "4o-5o-6o-7o 11c-11e-11b discard 2c",
        "5o-6o-7o 11c-11e-11b discard 2c",
    )
    assert [times(after(hand, "7o", f"take {take}"), "mano")[0] for take in takes] == [1, 1, 0]


def test_the_gift_is_the_card_got_in_the_cambio():
    def taking(melds):
        hand, theirs = "3o 4o 12c 6o 11c 11e 11b 2c", "5o 2e 4e 6e 10c 12b 12o 1c"
        moves = "cambio 12c", "cambio 5o", f"take {melds} discard 2c"
        return after(hand, "11o", *moves, theirs=theirs, rules=Rules.preset("mexican"))

    assert [times(taking(melds), "regalo")[0] for melds in ("11o-11c-11e 3o-4o-5o", "11o-11c-11e")] == [3, 0]


def test_the_umbrella_opens_only_at_the_end_of_a_deal_that_was_not_won():
    lost = FOUR._replace(position=FOUR.position._replace(to_move=None, winner=1))
    assert [times(view, "paraguas")[0] for view in (lost, FOUR, OUT)] == [4, 0, 0]


@pytest.mark.parametrize(
    ("condition", "picture", "cards_left", "doubled"),
    [
        ("no-courts", "corona", 5, False),
        ("no-oros", "sol", 3, False),
        ("no-runs", "escalera", 4, False),
        ("no-courts", "escalera", 5, True),
    ],
)
def test_a_condition_strikes_out_cards_for_the_pictures_too(condition, picture, cards_left, doubled):
    plain = 10 * cards_left + 100
    assert total(score_lines(OUT, [picture, condition])) == (
        2 * (plain + PICTURES[picture].points) if doubled else plain
    )


@pytest.mark.parametrize("game", GAMES)
def test_no_picture_ever_costs_points_and_no_deal_scores_less_than_nothing(game):
    rules, chance = Rules.preset(game), random.Random(game)
    for number in range(12):
        deal, bot = Deal.start(rules, deck_of(rules, number)), make_bot("random", number)
        while deal.to_move is not None:
            deal = deal.play(bot.choose(deal.view(deal.to_move)))
        causes = [chance.choice(list(CONDITIONS)), *chance.sample(list(PICTURES), 3)]
        points = [total(score_lines(deal.view(0), causes[:count])) for count in range(1, 5)]
        assert points == sorted(points) and points[0] >= 0


def test_a_run_keeps_its_length_though_some_of_its_cards_are_struck_out():
    view = after("4o 5o 6o 7o 11o 2c 3e 2b", "10o", "take 4o-5o-6o-7o-10o-11o discard 2b")
    lines = score_lines(view, ["no-courts", "corona", "escalera"])
    assert [(line.cause, line.points) for line in lines] == [
        ("no-courts", 0),
        ("cards", 40),
        ("escalera", 100),
        ("escalera", 140),
    ]


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_voids_just_the_pictures_that_it_says(condition):
    rules, scoring = Rules.preset("mexican"), set()
    for number in range(150):
        deal, bot = Deal.start(rules, deck_of(rules, number)), make_bot("random", number)
        while deal.to_move is not None:
            deal = deal.play(bot.choose(deal.view(deal.to_move)))
        scoring |= {line.cause for seat in (0, 1) for line in score_lines(deal.view(seat), [condition, *PICTURES])}
    assert set(PICTURES) - scoring == set(CONDITIONS[condition].voids)


def test_in_paco_each_force_stings_though_the_cards_are_the_same():
    rules, theirs = Rules.preset("paco", cambio=False), "4e 4e 1b 2b 6e 10c 12b 12o 1c 3c"
    start = "pass", "take 4e-4e-4e discard 1b", "pass"
    moves = *start, "force 1", "take 4e-4e-4e-4e discard 2b", "pass", "force 1"
    assert times(after(f"{HAND} 5c 7b", "4e 4e 4e", *moves, theirs=theirs, rules=rules), "alacran")[0] == 2
