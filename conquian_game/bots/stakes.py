"""What a move stands to win. In Paco that depends on the pay cards in the winner's melds."""

from statistics import fmean

from conquian_game.bots.outlook import Outlook, worth
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, cards_of, without
from conquian_game.rules.melds import bag_of, could_meld
from conquian_game.rules.moves import Move
from conquian_game.rules.shapes import completions
from conquian_game.rules.stakes import pay_value

USUAL = fmean(map(pay_value, PACK))
MELDED = 0.5  # how much of its pay a card counts for if it is in a meld that is still in hand
PAIRED = 0.25  # and if it is in a live pair


def gain(outlook: Outlook, move: Move) -> float:
    view, chances = outlook.view, outlook.after(move)
    position, rules = view.position, view.position.rules
    if rules.stakes != "pay_cards":
        return worth(chances, rules)
    own = _prize(Holding.of(view, move), outlook.reading.live, rules.to_go_out)
    laid = [cards_of(table) for table in position.tables]
    prizes = [own if seat == view.seat else _usual_prize(laid[seat], rules.to_go_out) for seat in range(rules.players)]
    ours = [prize for seat, prize in enumerate(prizes) if rules.same_side(view.seat, seat)]
    theirs = [prizes[seat] for seat in rules.opponents(view.seat)]
    prize = own if move.melds and not move.card else fmean(ours)
    return worth(chances._replace(win=chances.win * prize, loss=chances.loss * fmean(theirs)), rules)


def _usual_prize(laid: tuple[Card, ...], to_go_out: int) -> float:
    return sum(map(pay_value, laid)) + USUAL * (to_go_out - len(laid))


def _prize(holding: Holding, live: dict[Card, int], to_go_out: int) -> float:
    """What the table will pay if it is completed, with the hand's likelier cards in place of usual ones."""
    prize, thirds = _usual_prize(holding.laid, to_go_out), completions(holding.identical)
    for card in holding.hand:
        rest = without(holding.hand, [card])
        if could_meld(bag_of(rest), card, holding.identical):
            prize += MELDED * (pay_value(card) - USUAL)
        elif any(live[third] for other in rest for third in thirds.get((card, other), ())):
            prize += PAIRED * (pay_value(card) - USUAL)
    return prize
