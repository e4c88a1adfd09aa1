"""Looks at the position after each move worth a thought, and picks the one with the best learned chances."""

from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import NormalDist

from conquian_game.bots.features import features, in_line
from conquian_game.bots.network import Chances, trained
from conquian_game.bots.reading import Reading
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import bag_of, fits, holds
from conquian_game.rules.moves import ALLOW, Move
from conquian_game.rules.position import Phase, Position
from conquian_game.rules.ruleset import Rules
from conquian_game.rules.unseen import suppose
from conquian_game.rules.view import View

WON = Chances(1.0, 0.0, 0.0)
TABLAS = Chances(0.0, 1.0, 0.0)
LOST = Chances(0.0, 0.0, 1.0)
NAIVE = 0.8  # what to expect of opponents who have yet to show skill
FORCES = 0.9  # how often an opponent forces a card that was passed
# When the fewest cards win:
SHORT_STOCK = 16  # cards; from here on, laying more than it must is worth a thought
DRIFT = 1.5  # laid cards by which a lead may change with one card of the stock


def choose(view: View, moves: list[Move], chance: Random) -> Move:
    moves = candidates(moves, view.position)
    return Outlook(view, NAIVE).best(moves)[0] if moves[1:] else moves[0]


def candidates(moves: list[Move], position: Position) -> list[Move]:
    """Going out, if possible. Otherwise all but the takes that lay more than they must, which can wait."""
    if out := [move for move in moves if move.kind == "take" and move.card is None]:
        return out
    if position.rules.fewest_wins and position.stock_count <= SHORT_STOCK:
        return moves
    bags = {move.melds: bag_of(cards_of(move.melds)) for move in moves if move.melds}
    wasteful = {melds for melds, bag in bags.items() if any(bag != less and holds(bag, less) for less in bags.values())}
    return [move for move in moves if move.melds not in wasteful]


def worth(chances: Chances, rules: Rules) -> float:
    """The expected gain, if each loser pays the winners alike. Tablas is worth nothing, which beats losing."""
    return chances.win - chances.loss / (1 if rules.teams else rules.players - 1)


class Outlook:
    """A seat's chances, now and after any of its moves.

    `naive` is what to expect of opponents until one shows skill: from 0, who play as Expert does, to 1, who take
    whatever they can and never force.
    """

    def __init__(self, view: View, naive: float = 0, network: Callable[[list[float]], Chances] | None = None) -> None:
        self._view = view
        self._reading = Reading(view)
        self._network = network or trained()
        self._naive = naive if self._reading.skilled.isdisjoint(view.position.rules.opponents(view.seat)) else 0
        # The rules need a whole deal to play a move in. Its hidden cards are made up and never looked at.
        self._deal = suppose(view, [card for card, copies in self._reading.live.items() for _ in range(copies)])

    def now(self) -> Chances:
        view = self._view
        if view.position.phase is not Phase.CAMBIO:
            return self._chances(self._deal)
        return self.best([Move("cambio", card) for card in ([view.gave] if view.gave else view.hand)])[1]

    def best(self, moves: list[Move]) -> tuple[Move, Chances]:
        # In a lost position it passes, and leaves the opponent to see the win.
        outcomes = ((move, self.after(move)) for move in moves)
        return max(outcomes, key=lambda outcome: (self._worth(outcome[1]), outcome[0].kind == "pass"))

    def after(self, move: Move) -> Chances:
        view = self._view
        if move.kind == "cambio" and move.card:
            position = view.position._replace(centre=move.card, on_turn=self._reading.next_seat)
            return self._estimate(position, without(view.hand, [move.card]))
        return self._chances(self._deal.play(move))

    def _worth(self, chances: Chances) -> float:
        return worth(chances, self._view.position.rules)

    def _chances(self, deal: Deal) -> Chances:
        position, seat = deal.position, self._view.seat
        if position.phase is Phase.OVER:
            return TABLAS if position.winner is None else self._won_by(position.winner)
        if position.stock_count < self._view.position.stock_count:  # a made-up card was turned: put it back
            position = position._replace(centre="", stock_count=position.stock_count + 1)
        elif position.to_move == seat:
            moves = candidates(deal.legal_moves(), position)
            return max((self._chances(deal.play(move)) for move in moves), key=self._worth)
        elif position.phase is Phase.ASK and position.on_turn == seat:
            forced = self._chances(deal.play(Move("force", seat=seat)))
            while deal.position.phase is Phase.ASK:
                deal = deal.play(ALLOW)
            pairs = zip(forced, self._chances(deal), strict=True)
            # Nobody knowingly forces a player out.
            odds = FORCES * (1 - self._naive) if position.hand_count(seat) else 0
            return Chances(*(odds * one + (1 - odds) * other for one, other in pairs))
        elif (winner := _plain_winner(position, seat)) is not None:
            return self._won_by(winner)
        return self._estimate(position, deal.hands[seat])

    def _estimate(self, position: Position, hand: tuple[Card, ...]) -> Chances:
        chances = self._network([*features(self._reading, position, hand), self._naive])
        if not position.rules.fewest_wins:
            return chances
        # The network knows only tablas, so its chance of that is shared out.
        at_the_end = _by_fewest_cards(position, self._view.seat)
        return Chances(
            chances.win + chances.tablas * at_the_end.win,
            chances.tablas * at_the_end.tablas,
            chances.loss + chances.tablas * at_the_end.loss,
        )

    def _won_by(self, winner: int) -> Chances:
        return WON if self._view.position.rules.same_side(self._view.seat, winner) else LOST


def _by_fewest_cards(position: Position, seat: int) -> Chances:
    """If the stock runs out. The lead in laid cards may yet drift, and the further the more stock is left."""
    rules = position.rules
    ours = max(position.laid_count(at) for at in range(rules.players) if rules.same_side(at, seat))
    theirs = max(map(position.laid_count, rules.opponents(seat)))
    lead = NormalDist(ours - theirs, DRIFT * sqrt(position.stock_count + 1))
    behind, not_ahead = lead.cdf(-0.5), lead.cdf(0.5)
    return Chances(1 - not_ahead, not_ahead - behind, behind)


def _plain_winner(position: Position, seat: int) -> int | None:
    """Who goes out with the centre card, as anyone can see, unless this seat is offered it first."""
    identical = position.rules.identical_sets
    for other in in_line(position):
        if other == seat:
            break
        if not position.hand_count(other) and fits(position.table_bags[other], position.centre, identical):
            return other
    return None
