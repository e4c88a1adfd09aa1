"""Expert's move, and for any move the most telling fact in its favour: a reason and fields, to be put into words."""

from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from conquian_game.bots import decide
from conquian_game.bots.normal import feeds
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import Card, cards_of
from conquian_game.rules.melds import fits, in_order
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import IllegalMove
from conquian_game.rules.shapes import completions
from conquian_game.rules.unseen import live_cards
from conquian_game.rules.view import View

NAMED = 2  # more cards than this are counted, to keep the sentence short


class Why(Enum):
    GIVE_USELESS = auto()
    GIVE_LEAST = auto()
    GIVE = auto()
    GO_OUT = auto()
    HOLD_BACK = auto()
    WAIT_FOR = auto()
    WAIT = auto()
    LAY_LESS = auto()
    DISCARD_TO_FORCE = auto()
    KEEP_PAIR = auto()
    DISCARD_USELESS = auto()
    TAKE = auto()
    NO_MELD = auto()
    PASS_NOT_FORCE = auto()
    PASS_FOR_TABLAS = auto()
    PASS_FOR_FEWEST = auto()
    PASS_NOT_FEED = auto()
    PASS_AND_WAIT = auto()
    PASS_KEEP_OUTS = auto()
    PASS_NOT_DISCARD = auto()
    PASS_NO_SPARE = auto()
    PASS = auto()
    FORCE_OUT = auto()
    FORCE_REFUSED = auto()
    FORCE = auto()
    ALLOW_NOT_OUT = auto()
    ALLOW_TO_TAKE = auto()
    ALLOW = auto()


class Hint(NamedTuple):
    move: Move
    why: Why
    centre: Card = ""
    cards: tuple[Card, ...] = ()  # the player's own cards that the reason is about
    outs: tuple[Card, ...] = ()  # the live cards that it names
    seat: int | None = None  # the opponent that it names
    number: int = 0


def hint(view: View, seed: int | None) -> Hint:
    return explain(view, decide("expert", seed, view))


def explain(view: View, move: Move) -> Hint:
    """What can truly be said for a legal move, from this view alone."""
    if refusal := view.refusal(move):
        raise IllegalMove(refusal)
    reasons = {"cambio": _give, "take": _take, "pass": _pass, "force": _force, "allow": _allow}
    return reasons[move.kind](view, move, live_cards(view))._replace(centre=view.position.centre)


def _copies(cards: list[Card] | dict[Card, int], live: dict[Card, int]) -> int:
    return sum(live[card] for card in cards)


def _give(view: View, move: Move, live: dict[Card, int]) -> Hint:
    if Holding.of(view, move).useless(move.card or "", live):
        return Hint(move, Why.GIVE_USELESS)
    outs = {gift: _copies(Holding.of(view, gift).outs(live), live) for gift in view.legal_moves()}
    return Hint(move, Why.GIVE_LEAST if outs[move] == max(outs.values()) else Why.GIVE, number=outs[move])


def _take(view: View, move: Move, live: dict[Card, int]) -> Hint:
    if move.card is None:
        return Hint(move, Why.GO_OUT)
    position, kept = view.position, Holding.of(view, move)
    rules, following = position.rules, position.rules.next_seat(view.seat)
    if not feeds(view, move.card) and (held := [card for card in kept.hand if feeds(view, card)]):
        return Hint(move, Why.HOLD_BACK, cards=(held[0],), seat=following)
    if winners := kept.winners(live):
        if len(winners) <= NAMED:
            return Hint(move, Why.WAIT_FOR, outs=in_order(winners))
        return Hint(move, Why.WAIT, number=_copies(winners, live))
    fullest = [take for take in view.legal_moves() if take.card == move.card][-1]
    if rules.forcing and len(cards_of(fullest.melds)) > len(kept.laid):
        exposed = Holding.of(view, fullest).fitting(live)
        if _copies(kept.fitting(live), live) < _copies(exposed, live):
            return Hint(move, Why.LAY_LESS)
    fitting = fits(position.table_bags[following], move.card, rules.identical_sets)
    if rules.forcing and rules.players == 2 and fitting and position.hand_count(following) == 2:
        return Hint(move, Why.DISCARD_TO_FORCE, seat=following)
    thirds = completions(kept.identical)
    pairs = {
        pair: outs
        for pair in combinations(in_order(kept.hand), 2)
        if (outs := [card for card in thirds.get(pair, ()) if live[card]])
    }
    if kept.useless(move.card, live) and (kept.hand[2:] or not pairs):
        return Hint(move, Why.DISCARD_USELESS)
    if pairs:
        pair = max(pairs, key=lambda pair: _copies(pairs[pair], live))
        return Hint(move, Why.KEEP_PAIR, cards=pair, number=_copies(pairs[pair], live))
    return Hint(move, Why.TAKE, number=rules.to_go_out - len(kept.laid))


def _pass(view: View, move: Move, live: dict[Card, int]) -> Hint:
    position = view.position
    takes = [take for take in view.legal_moves() if take.kind == "take"]
    if not takes:
        if targets := position.force_targets():
            seat = min(targets, key=position.hand_count)
            return Hint(move, Why.PASS_NOT_FORCE, seat=seat, number=position.laid_count(seat) + 1)
        return Hint(move, Why.NO_MELD)
    if position.phase is Phase.OFFER and not position.forcible(view.seat):
        leader = position.winner_by_fewest()
        if position.after_pass() == "tablas":
            return Hint(move, Why.PASS_FOR_TABLAS)
        if position.after_pass() == "fewest" and leader is not None and position.rules.same_side(view.seat, leader):
            return Hint(move, Why.PASS_FOR_FEWEST)
    if all(feeds(view, take.card) for take in takes):
        return Hint(move, Why.PASS_NOT_FEED, seat=position.rules.next_seat(view.seat))
    now, taken = Holding.of(view), [Holding.of(view, take) for take in takes]
    if takes[-1].card:
        waiting = _copies(now.winners(live), live)
        if all(_copies(after.winners(live), live) < waiting for after in taken):
            return Hint(move, Why.PASS_AND_WAIT, number=waiting)
    outs = _copies(now.outs(live), live)
    if takes[-1].card is None:
        return Hint(move, Why.PASS, number=outs)
    if not outs or position.stock_count <= position.rules.players:
        return Hint(move, Why.PASS_NOT_DISCARD, seat=position.rules.next_seat(view.seat))
    if all(_copies(after.outs(live), live) < outs for after in taken):
        return Hint(move, Why.PASS_KEEP_OUTS, number=outs)
    spare = any(after.useless(take.card or "", live) for take, after in zip(takes, taken, strict=True))
    return Hint(move, Why.PASS if spare else Why.PASS_NO_SPARE, number=outs)


def _force(view: View, move: Move, live: dict[Card, int]) -> Hint:
    count = view.position.hand_count(move.seat or 0)
    why = Why.FORCE_REFUSED if view.position.phase is Phase.ASK else Why.FORCE
    return Hint(move, why if count else Why.FORCE_OUT, seat=move.seat, number=count)


def _allow(view: View, move: Move, live: dict[Card, int]) -> Hint:
    position, passer = view.position, view.position.on_turn
    if not position.hand_count(passer):
        return Hint(move, Why.ALLOW_NOT_OUT, seat=passer)
    if position.offered_on() and position.rules.next_seat(passer) == view.seat and view.lays():
        return Hint(move, Why.ALLOW_TO_TAKE)
    return Hint(move, Why.ALLOW, seat=passer, number=position.laid_count(passer) + 1)
