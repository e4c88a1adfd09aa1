import pytest

from conquian_game import Move
from conquian_game.bots.endgame import Endgame
from conquian_game.match.match import Seat
from conquian_game.progress.puzzles import Kind, of_kind, puzzles
from conquian_game.rules.cards import cards_of
from conquian_game.table.effects import PuzzleSolved
from conquian_game.table.intents import Command, OpenPuzzle, Select
from conquian_game.table.modes.puzzle import PuzzleMode
from conquian_game.table.offer import Emphasis, Id
from conquian_game.table.puzzles.attempt import Attempt
from conquian_game.table.stages import Deciding
from tests.table.sitting import Sitting


def each(kind):
    return [puzzles()[id] for id in of_kind(kind)]


def sit_down(puzzle):
    return Sitting(puzzle.match(Seat("Ana")), PuzzleMode(Attempt(puzzle), None, "following"), mark_usable=True)


def play(table, move):
    table.take(move)
    table.settle()


def solved(table):
    return [effect.id for effect in table.effects if isinstance(effect, PuzzleSolved)]


def wrong_moves(puzzle):
    return [move for move in puzzle.deal.legal_moves() if move != Move.parse(puzzle.answer)]


@pytest.mark.parametrize("kind", Kind)
def test_every_puzzle_can_be_solved_at_the_table(kind):
    for puzzle in each(kind):
        table = sit_down(puzzle)
        play(table, Move.parse(puzzle.answer))
        while table.state.deciding:
            assert not solved(table)
            play(table, Endgame(table.state.viewer).best_move(table.state.deal))
        assert (solved(table), table.seen.note.heading, table.saved) == ([puzzle.id], "Solved!", [])
        assert table.offer(Id.NEXT).intent == OpenPuzzle("following", None)


@pytest.mark.parametrize("kind", [Kind.GO_OUT, Kind.BEST_WAIT])
def test_a_wrong_try_is_turned_back_with_its_reason(kind):
    for puzzle in each(kind)[::4]:
        table = sit_down(puzzle)
        for move in wrong_moves(puzzle):
            play(table, move)
            assert (table.state.deal, table.seen.note.alarm, solved(table)) == (puzzle.deal, True, [])
            if kind is Kind.BEST_WAIT:
                count = len(table.seen.exhibit.cards)
                assert table.seen.note.text.startswith(f"{count} live" if count else "No live")
                assert str(table.state.names.card(move.card or puzzle.deal.position.centre)) in table.status
            elif move.melds:
                assert f"only {len(cards_of(move.melds))} of" in table.seen.note.text
                assert move.card in table.seen.exhibit.cards
            table.send(Command.PUT_BACK)
        play(table, Move.parse(puzzle.answer))
        assert solved(table) == [puzzle.id]


def test_a_wrong_endgame_plays_itself_out_to_show_why():
    for puzzle in each(Kind.ENDGAME):
        table = sit_down(puzzle)
        play(table, wrong_moves(puzzle)[-1])
        end = table.state.deal
        assert end.to_move is None and end.winner != table.state.viewer and not solved(table)
        assert ("tablas" if end.winner is None else "goes out on") in table.seen.note.text
        missed = table.state.names.card(Endgame(table.state.viewer).line(puzzle.deal)[-1][0].position.centre)
        assert str(missed) in table.seen.note.text and str(missed) in table.status
        assert table.offer(Id.NEXT).intent == OpenPuzzle(puzzle.id, None)


@pytest.mark.parametrize("kind", Kind)
def test_an_answer_that_is_shown_is_played_but_not_counted(kind):
    for puzzle in each(kind)[::7]:
        table = sit_down(puzzle)
        table.send(Command.HINT)
        assert (table.state.deal, table.seen.note.heading) == (puzzle.deal, "Hint")
        table.send(Command.HINT)
        table.settle()
        assert table.match.moves[len(puzzle.moves)] == Move.parse(puzzle.answer)
        assert not (solved(table) or table.seen.fortune) and table.offer(Id.AGAIN) and table.offer(Id.NEXT)
        assert (table.state.deal.winner == table.state.viewer) == (kind is not Kind.BEST_WAIT)


def test_no_mark_or_button_gives_an_answer_away():
    for puzzle in each(None):
        table = sit_down(puzzle)
        before = table.state
        assert not (table.seen.rings or table.seen.lights or "You win" in table.status)
        assert {Emphasis.MAIN, Emphasis.BOLD}.isdisjoint(offer.emphasis for offer in table.seen.offers)
        table.send(Command.GO_OUT, Command.TAKE)
        if before.draft:
            assert isinstance(table.state.stage, Deciding)
            assert table.seen.melds == (*before.draft.melds, (before.draft.centre,))


def test_selecting_the_whole_hand_does_not_find_the_corte():
    for puzzle in each(Kind.GO_OUT):
        table = sit_down(puzzle)
        melds = table.seen.melds
        table.send(Select(table.state.hand), Command.LAY_SELECTED)
        assert isinstance(table.state.stage, Deciding) and table.seen.melds[: len(melds)] == melds


def test_only_an_endgame_shows_the_other_hand_and_the_stock():
    for kind in Kind:
        puzzle = each(kind)[-1]
        deal, seen = puzzle.deal, sit_down(puzzle).seen
        assert seen.tableau.hand_shows(1 - deal.to_move) == (kind is Kind.ENDGAME)
        assert seen.sheets.dead == (kind is Kind.BEST_WAIT)
        stock = deal.stock[-deal.position.stock_count :] if kind is Kind.ENDGAME else None
        assert (seen.exhibit and seen.exhibit.cards) == stock
