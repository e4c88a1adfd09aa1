"""Each puzzle is proved from its line in the file, with the public interface and the brute-force oracle alone."""

import json
from collections import Counter
from statistics import fmean

import pytest

from conquian_game import Deal, Move, Rules
from conquian_game.progress.puzzles import PUZZLES_FILE, Kind, next_puzzle, of_kind, puzzles
from conquian_game.rules.cards import PACK
from tests.rules import oracle
from tools.train import puzzles as mine_puzzles

LINES = [json.loads(line) for line in PUZZLES_FILE.read_text("utf-8").splitlines()]


def positions(kind):
    for line in LINES:
        if line["kind"] == kind:
            deal = Deal.start(Rules.preset(line["game"], **line["options"]), line["deck"], line["dealer"])
            for move in line["moves"]:
                deal = deal.play(Move.parse(move))
            answer = Move.parse(line["answer"])
            assert answer in deal.legal_moves(), line
            yield deal, deal.view(deal.to_move), answer


def cards_in(melds):
    return [card for meld in melds for card in meld]


def wins(deal, seat):
    if deal.to_move is None:
        return deal.winner == seat
    return (any if deal.to_move == seat else all)(wins(deal.play(move), seat) for move in deal.legal_moves())


def wait(view, move, gone):
    position = view.position
    own = {*view.hand, *cards_in(view.table)}
    seen = {*own, position.centre, *position.dead, *(card for table in position.tables for card in cards_in(table))}
    kept = (own | {position.centre}) - {move.card} if move.melds else own
    return sum(bool(oracle.splits([*kept, card], False)) for card in set(PACK) - seen - gone)


def test_there_are_enough_of_each_kind_and_no_two_alike():
    counts = Counter(line["kind"] for line in LINES)
    assert set(counts) == {"go_out", "best_wait", "endgame"} and min(counts.values()) >= 40
    assert len(puzzles()) == len(LINES) >= 150
    assert {tuple(line) for line in LINES} == {("kind", "game", "options", "deck", "dealer", "moves", "answer")}


def test_each_way_out_is_the_only_one_and_breaks_a_laid_meld():
    for deal, view, answer in positions("go_out"):
        assert [move for move in deal.legal_moves() if deal.play(move).winner == view.seat] == [answer]
        for split in oracle.splits(cards_in(answer.melds), False):
            assert not all(any(set(old) <= set(new) for new in split) for old in view.table), answer


def test_each_best_wait_leaves_more_than_any_other_move_whether_or_not_one_recalls_the_cambio():
    for deal, view, answer in positions("best_wait"):
        assert answer.melds and all(deal.play(move).winner is None for move in deal.legal_moves())
        for gone in (set(), {view.gave}):
            others = [wait(view, move, gone) for move in deal.legal_moves() if move != answer]
            assert wait(view, answer, gone) > max(others) > 0, answer


def test_each_endgame_has_one_move_that_wins_against_any_defence():
    kinds = Counter()
    for deal, view, answer in positions("endgame"):
        assert [move for move in deal.legal_moves() if wins(deal.play(move), view.seat)] == [answer]
        assert deal.legal_moves()[1:] and deal.play(answer).to_move is not None
        kinds[answer.kind] += 1
    assert min(kinds["force"], kinds["pass"] + kinds["allow"]) >= 10


@pytest.mark.parametrize("kind", Kind)
def test_the_tool_finds_each_again_and_they_get_harder(kind):
    found = [(mine_puzzles.FINDERS[kind](deal, view), view, answer) for deal, view, answer in positions(kind)]
    assert all(find.answer == answer for find, _view, answer in found)
    difficulties = [mine_puzzles.difficulty_of(find, view) for find, view, _answer in found]
    assert difficulties == sorted(difficulties) and fmean(difficulties[-10:]) > 1.5 * fmean(difficulties[:10])


def test_the_next_puzzle_is_the_first_unsolved_from_here_on_and_then_from_the_start():
    first, second, third, *rest = of_kind(None)
    assert [puzzles()[id].kind for id in (first, second, third)] == list(Kind)
    assert (next_puzzle([]), next_puzzle([first]), next_puzzle([], Kind.ENDGAME)) == (first, second, third)
    assert (next_puzzle([], after=first), next_puzzle(rest, after=third)) == (second, first)
    assert next_puzzle([first, second, *rest], after=third) is None
