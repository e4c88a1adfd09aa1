"""What a move stands to win. In Paco that depends on the pay cards in the winner's melds."""

from statistics import fmean

from conquian_game.bots.outlook import Outlook, worth
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, cards_of, without
from conquian_game.rules.melds import bag_of, could_meld, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.stakes import pay_value

USUAL = fmean(map(pay_value, PACK))
# These were fitted to the tables that Normal went out with.
MELDED = 0.75  # how often a meld that is still in hand ends up on the table
FORESEEN = 0.75  # how well the pay of the next take predicts the pay of the cards still missing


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
    return worth(chances._replace(win=chances.win * fmean(ours), loss=chances.loss * fmean(theirs)), rules)


def _usual_prize(laid: tuple[Card, ...], to_go_out: int) -> float:
    return sum(map(pay_value, laid)) + USUAL * (to_go_out - len(laid))


def _prize(holding: Holding, live: dict[Card, int], to_go_out: int) -> float:
    """Estimates the completed table's pay, from the melds in hand and those that one more card would make."""
    hand, laid, identical = holding
    melded = [card for card in hand if could_meld(bag_of(without(hand, [card])), card, identical)]
    coming = []
    for out in holding.outs(live):
        least = lays(bag_of(laid), bag_of(hand), out, identical)[0]
        coming += [card for card in without(cards_of(least), laid) if card == out or card not in melded] * live[out]
    missing = max(1, to_go_out - len(laid) - len(melded))
    foreseen = FORESEEN * missing * _above_usual(coming) / (len(coming) + 1)
    return _usual_prize(laid, to_go_out) + MELDED * _above_usual(melded) + foreseen


def _above_usual(cards: list[Card]) -> float:
    return sum(map(pay_value, cards)) - USUAL * len(cards)
