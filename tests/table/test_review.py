"""What a review sets side by side, and which choice it opens on."""

from datetime import date
from itertools import permutations, product

import pytest

from conquian_game import Move, make_bot
from conquian_game.bots import review
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.bots.outlook import EXPERTS
from conquian_game.match.records import Record
from conquian_game.match.thinker import Thinker
from conquian_game.progress import daily
from conquian_game.table.review.analysis import Analysis
from conquian_game.table.review.contrast import Deed, MovePart, parts_of, with_every_difference
from conquian_game.table.review.runner_up import assess
from conquian_game.words.hints import reason_text
from conquian_game.words.review import chance_texts
from tests.bots.test_advice import NAMES, check
from tools.drive.deals import person_called, play_out, seeded, setup_for, stacked

HAND = "3b 4b 6b 5c 5o 12c 1o 10e"


def offered_the_five():
    return stacked(setup_for("human greedy", cambio=False), [HAND, ""], "5b").deal.view(0)


def test_two_takes_that_lay_the_same_show_only_their_discards():
    match = daily.start(date(2026, 12, 29), person_called("Ana"))
    for move in ("cambio 2e", "cambio 1c", "pass", "pass", "pass", "take 4o-4e-4b discard 5e"):
        match.play(Move.parse(move))
    view, played = match.deal.view(0), Move.parse("take 5c-5e-5b discard 6b")
    better = review.weigh(view, played).move
    assert parts_of(view, played, better) == (MovePart(Deed.DISCARD, (("6b",),), ("6b",)),)
    assert parts_of(view, better, played) == (MovePart(Deed.DISCARD, (("2e",),), ("2e",)),)


def test_two_takes_with_one_discard_show_their_melds_and_mark_the_cards_that_differ():
    view, run, longer = (
        offered_the_five(),
        *map(Move.parse, ["take 3b-4b-5b discard 1o", "take 3b-4b-5b-6b discard 1o"]),
    )
    assert parts_of(view, run, longer) == (MovePart(Deed.TAKE, (("3b", "4b", "5b"),)),)
    assert parts_of(view, longer, run) == (MovePart(Deed.TAKE, (("3b", "4b", "5b", "6b"),), ("6b",)),)


def test_a_move_alone_is_shown_whole_and_unmarked():
    parts = parts_of(offered_the_five(), Move.parse("take 3b-4b-5b discard 1o"))
    assert parts == (MovePart(Deed.TAKE, (("3b", "4b", "5b"),)), MovePart(Deed.DISCARD, (("1o",),)))


def test_any_two_moves_differ_in_a_word_a_face_or_a_marked_card():
    def standing_out(parts):
        assert parts and all(part.groups and set(part.telling) <= set(sum(part.groups, ())) for part in parts)
        return [(part.deed, part.seat, part.telling) for part in parts]

    met = set()
    for seats, game, seed in product(["greedy " * 3], ["mexican", "paco"], range(3)):
        for deal in Record.of(play_out(seeded(setup_for(seats, game), seed), "random")).history()[:-1]:
            view = deal.view(deal.to_move)
            moves = view.legal_moves()
            for move, other in permutations({*moves[:3], *moves[-4:]}, 2):
                parts = parts_of(view, move, other)
                assert standing_out(parts) != standing_out(parts_of(view, other, move))
                met |= {part.deed for part in parts}
    assert met == set(Deed)


def test_a_good_choice_is_measured_against_the_next_best_move():
    view = offered_the_five()
    played = make_bot("expert", 0).choose(view)
    verdict, runner_up = assess(view, played)
    others = [move for move in view.legal_moves() if move != played]
    assert not verdict.cost and runner_up.move in others
    assert runner_up.behind == pytest.approx(min(review.weigh(view, move).cost for move in others))


def test_a_good_choice_has_a_true_reason_against_the_next_best_move():
    match = stacked(setup_for("human greedy", cambio=False), ["3b 4b 6c 6o 6e 10e 11e 1o", ""], "5b")
    view = match.deal.view(0)
    played = make_bot("expert", 0).choose(view)
    runner_up = assess(view, played)[1]
    assert runner_up.reason[:2] == (played, runner_up.move)
    check(match.deal, runner_up.reason, reason_text(runner_up.reason, NAMES), EXPERTS)


def test_the_words_name_the_cards_laid_whenever_the_pictures_differ_in_them():
    run, fives = Move.parse("take 3b-4b-5b discard 12c"), Move.parse("take 5o-5c-5b discard 1o")
    advice = with_every_difference(Advice(run, fives, Evidence(Why.OUTS, 5, 3), "5b"))
    assert reason_text(advice, NAMES).startswith("Lay the 3 and 4 of bastos, not the 5 of oros and 5 of copas. Discard")


def test_plainly_going_out_is_not_the_choice_that_mattered_most(monkeypatch):
    monkeypatch.setattr(review, "judge", review.weigh)  # which plays nothing out, and is quick
    hand = "3b 4b 6c 6o 6e 10e 11e 1o"
    moves = ["take 3b-4b-5b discard 1o", "pass", "pass", "take 3b-4b-5b 6o-6c-6e 10e-11e-12e"]
    match = stacked(setup_for("human greedy", cambio=False), [hand, "2o 4o 7o 1c 3c 11c 1e 7b"], "5b 12e", moves)
    record = Record.of(match)
    analysis = Analysis(record.history(), record.moves, 0, Thinker(True))
    while not analysis.done:
        analysis.update()
    assert analysis.choices == [0, 3] and not analysis.mistakes
    assert analysis.runners_up[3].behind > analysis.runners_up[0].behind and analysis.weightiest == 0


@pytest.mark.parametrize(
    ("better", "worse", "texts"),
    [
        ((0.32, 0.11, 0.57), (0.17, 0.2, 0.63), ("32% to win", "17% to win")),
        ((0.02, 0.88, 0.1), (0.1, 0.3, 0.6), ("90% not to lose", "40% not to lose")),
        ((0.101, 0, 0.899), (0.099, 0, 0.901), ("", "")),
    ],
)
def test_the_figure_shown_never_favours_the_worse_move(better, worse, texts):
    assert chance_texts(better, worse) == texts
