"""Why a move is or is not a puzzle's answer, in words and cards. It is worked out from the rules each time."""

from functools import lru_cache
from typing import NamedTuple

from conquian_game.bots.endgame import Endgame
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, cards_of, without
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.unseen import live_cards
from conquian_game.rules.view import View
from conquian_game.table.description import Exhibit
from conquian_game.words import puzzles as words
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text
from conquian_game.words.i18n import _
from conquian_game.words.review import choice_text


class Remark(NamedTuple):
    text: str
    exhibit: Exhibit | None = None


@lru_cache(maxsize=1)
def solver(start: Deal) -> Endgame:
    """One for the whole endgame, so that only its first move costs any time."""
    assert start.to_move is not None
    return Endgame(start.to_move)


def not_out(view: View, move: Move) -> Remark:
    if not move.melds:
        return Remark(words.lets_the_win_go())
    left = in_order(view.position.hand_after(view.seat, view.hand, move.melds))
    text = words.lays_too_few(len(cards_of(move.melds)), view.position.rules.to_go_out)
    return Remark(text, Exhibit(_("Left in your hand"), left))


def wait(view: View, move: Move, best: bool, names: Names) -> Remark:
    holding = Holding.of(view, move)
    live = in_order(holding.winners(live_cards(view)))
    gone = without(holding.winners(dict.fromkeys(PACK, 1)), live)
    return Remark(words.wait_text(len(live), best, _few(gone), names), Exhibit(_("You would go out on"), live))


def refutation(start: Deal, after_the_slip: Deal, names: Names) -> Remark:
    """The defender's first real choice, and how it ends."""
    line = solver(start).line(after_the_slip)
    sentences = []
    for deal, move in line:
        if deal.to_move != start.to_move and len(deal.legal_moves()) > 1:
            events = deal.play(move).position.events[len(deal.position.events) :]
            if events[-1].kind != "won":
                sentences = [event_text(event, names) for event in events if event.seat == deal.to_move][:2]
            break
    end = line[-1][0].play(line[-1][1]) if line else after_the_slip
    return Remark(" ".join([*sentences, words.failure_text(end.position, names)]))


def answer_text(start: Deal, answer: Move, names: Names) -> str:
    return choice_text(answer, start.play(answer).position.events[len(start.position.events)], names)


def _few(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """More would not fit in a sentence."""
    return cards if len(cards) <= 2 else ()
