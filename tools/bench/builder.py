"""A player of the tour who plays for points, and not only to win. It sees its seat's view and nothing else.

A move is worth what it has scored for sure, plus Expert's chance of going out times what that would add, plus the
best of the takes that it leaves open. It knows no picture: it only asks the scoring about what might happen.
"""

from collections.abc import Iterator, Sequence

from conquian_game.bots.company import company_of
from conquian_game.bots.outlook import Outlook
from conquian_game.bots.outs import Holding
from conquian_game.match.scoring import score_lines, total
from conquian_game.rules.cards import Card, Table, cards_of, without
from conquian_game.rules.melds import bag_of, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event, Phase
from conquian_game.rules.unseen import live_cards, suppose
from conquian_game.rules.view import View

COMES = 0.25  # the chance that a live card is offered in time
A_CARD_MORE = 15  # what each card that is still to be laid is guessed to score


class Weighing:
    """A Weighing holds what each legal move leads to, so that the moves can be valued for any pictures."""

    def __init__(self, view: View) -> None:
        self.moves = view.legal_moves()
        self._live = live_cards(view)
        outlook = Outlook(view, company_of(view))
        self._wins = {move: outlook.after(move).win for move in self.moves}
        self._after = {move: self._view_after(view, move) for move in self.moves}
        self._best: dict[tuple[str, ...], Move] = {}
        self._takes = {move: dict(self._next_takes(after)) for move, after in self._after.items()}

    def best(self, causes: Sequence[str]) -> Move:
        key = tuple(causes)
        if key not in self._best:
            self._best[key] = max(self.moves, key=lambda move: self._worth(move, causes))
        return self._best[key]

    def _worth(self, move: Move, causes: Sequence[str]) -> float:
        def score(view: View, won: bool) -> float:
            """Returns what the deal would score if it ended now; if `won`, with a guess for the cards still to lay."""
            position = view.position._replace(to_move=None, winner=view.seat if won else None)
            missing = position.rules.to_go_out - position.laid_count(view.seat)
            return total(score_lines(view._replace(position=position), causes)) + won * missing * A_CARD_MORE

        after = self._after[move]
        if after.position.to_move is None:
            return score(after, won=after.position.winner == after.seat)
        lost, won = score(after, won=False), score(after, won=True)
        lost_gains, won_gains = [], []
        for card, takes in self._takes[move].items():
            short_of_out = (take for take in takes if not _is_out(take))
            lost_gains += [max((score(take, won=False) - lost for take in short_of_out), default=0)] * self._live[card]
            won_gains += [max(score(take, won=True) - won for take in takes)] * self._live[card]
        # Going out means that one of the cards did come.
        one_comes = 1 - (1 - COMES) ** len(won_gains)
        won += _best_to_come(won_gains) / one_comes if won_gains else 0
        return self._wins[move] * won + (1 - self._wins[move]) * (lost + _best_to_come(lost_gains))

    def _view_after(self, view: View, move: Move) -> View:
        if view.position.phase is Phase.CAMBIO:
            return view._replace(hand=without(view.hand, [move.card or ""]))
        deal = suppose(view, [card for card, copies in self._live.items() for _ in range(copies)]).play(move)
        if _expects_a_force(deal.view(view.seat)):
            deal = deal.play(Move("force", seat=view.seat))
            deal = deal.play(deal.legal_moves()[0])
        return deal.view(view.seat)

    def _next_takes(self, view: View) -> Iterator[tuple[Card, list[View]]]:
        """Yields each live card that could be taken, with the view after each way of taking it."""
        table, hand = bag_of(cards_of(view.table)), bag_of(view.hand)
        for card in Holding.of(view).outs(self._live):
            ways = lays(table, hand, card, view.position.rules.identical_sets)
            yield card, [_after_taking(view, card, melds) for melds in ways]


def _after_taking(view: View, card: Card, melds: Table) -> View:
    """Returns the view as if the card had come and been taken, before the discard."""
    position, seat = view.position, view.seat
    laid = without(cards_of(melds), (*cards_of(view.table), card))
    tables = (*position.tables[:seat], melds, *position.tables[seat + 1 :])
    events = (*position.events, Event("took", seat, card, melds=melds, laid=laid))
    return view._replace(position=position._replace(tables=tables, events=events), hand=without(view.hand, laid))


def _is_out(view: View) -> bool:
    return view.position.laid_count(view.seat) == view.position.rules.to_go_out


def _expects_a_force(view: View) -> bool:
    """Returns whether the seat has passed a card that fits it, to a rival who has not yet let such a pass go."""
    position = view.position
    is_lenient = any(event.kind == "allowed" and event.seat != view.seat for event in position.events)
    return position.phase is Phase.ASK and position.on_turn == view.seat and bool(view.hand) and not is_lenient


def _best_to_come(gains: Sequence[float]) -> float:
    """Returns the mean of the best of the gains that come, if each comes with the chance `COMES`."""
    return sum(gain * COMES * (1 - COMES) ** better for better, gain in enumerate(sorted(gains, reverse=True)))


def choose(view: View, causes: Sequence[str]) -> Move:
    moves = view.legal_moves()
    return Weighing(view).best(causes) if moves[1:] else moves[0]
