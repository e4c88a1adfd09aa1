"""A player of the tour who plays for points, and not only to win. It sees its seat's view and nothing else.

A move is worth what it has scored for sure, plus Expert's chance of going out times what that would add, plus the
best of the takes that it leaves open. It knows no picture: it only asks the scoring about what might happen.
"""

from collections.abc import Iterator, Sequence

from conquian_game.bots.company import company_of
from conquian_game.bots.outlook import Outlook
from conquian_game.bots.outs import Holding
from conquian_game.match.scoring import score_lines, total
from conquian_game.rules.cards import Card, cards_of, without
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
        def score(view: View, won: bool = False) -> int:
            won = won or view.position.winner == view.seat
            end = view.position._replace(to_move=None, winner=view.seat if won else None)
            return total(score_lines(view._replace(position=end), causes))

        after = self._after[move]
        sure = score(after)
        if after.position.to_move is None:
            return sure
        missing = after.position.rules.to_go_out - after.position.laid_count(after.seat)
        won = score(after, won=True)
        lost_gains, won_gains = [], []
        for card, takes in self._takes[move].items():
            ends = [(take, take.position.winner is None) for take in takes]
            lost_gains += [max((score(take) - sure for take, goes_on in ends if goes_on), default=0)] * self._live[card]
            won_gains += [
                max(
                    score(take, won=True)
                    - won
                    - A_CARD_MORE * (take.position.laid_count(take.seat) - after.position.laid_count(after.seat))
                    for take in takes
                )
            ] * self._live[card]
        wins = self._wins[move]
        if_won = won + A_CARD_MORE * missing + _best_to_come(won_gains) / max(0.01, _best_to_come([1] * len(won_gains)))
        return wins * if_won + (1 - wins) * (sure + _best_to_come(lost_gains))

    def _view_after(self, view: View, move: Move) -> View:
        if view.position.phase is Phase.CAMBIO:
            return view._replace(hand=without(view.hand, [move.card or ""]))
        deal = suppose(view, [card for card, copies in self._live.items() for _ in range(copies)]).play(move)
        if (
            deal.position.phase is Phase.ASK
            and deal.position.on_turn == view.seat
            and deal.position.hand_count(view.seat)
            and _has_forced(view)
        ):
            deal = deal.play(Move("force", seat=view.seat))
            deal = deal.play(deal.legal_moves()[0])
        return deal.view(view.seat)

    def _next_takes(self, view: View) -> Iterator[tuple[Card, list[View]]]:
        """Yields each live card that could be taken, with the view after each way of taking it, before the discard."""
        position, seat = view.position, view.seat
        laid = cards_of(view.table)
        for card in Holding.of(view).outs(self._live):
            takes = []
            for melds in lays(bag_of(laid), bag_of(view.hand), card, position.rules.identical_sets):
                from_hand = without(cards_of(melds), (*laid, card))
                taken = position._replace(
                    tables=(*position.tables[:seat], melds, *position.tables[seat + 1 :]),
                    events=(
                        *position.events,
                        Event("turned", seat, card),
                        Event("took", seat, card, melds=melds, laid=from_hand),
                    ),
                    winner=seat if len(cards_of(melds)) == position.rules.to_go_out else None,
                )
                takes.append(view._replace(position=taken, hand=without(view.hand, from_hand)))
            yield card, takes


def _has_forced(view: View) -> bool:
    return not any(event.kind == "allowed" and event.seat != view.seat for event in view.position.events)


def _best_to_come(gains: Sequence[float]) -> float:
    """Returns the mean of the best of the gains that come, if each comes with the chance `COMES`."""
    return sum(gain * COMES * (1 - COMES) ** better for better, gain in enumerate(sorted(gains, reverse=True)))


def choose(view: View, causes: Sequence[str]) -> Move:
    moves = view.legal_moves()
    return Weighing(view).best(causes) if moves[1:] else moves[0]
