"""A position as the numbers that the network weighs. Changing them means training it again."""

from enum import Enum, auto
from math import exp, log, sqrt

from conquian_game.bots import threats
from conquian_game.bots.outs import Holding
from conquian_game.bots.reading import Reading, related
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.melds import bag_of, fits, lays
from conquian_game.rules.position import Phase, Position
from conquian_game.rules.shapes import near


class FeatureGroup(Enum):
    """A FeatureGroup is a part of the features. Grouping lets us measure how much each part matters to a choice."""

    GAME = auto()  # the rules, the stock and whose turn it is
    LEAD = auto()  # who has the fewest cards, if that wins
    HAND = auto()  # how soon the seat's own cards may go out
    EXPOSURE = auto()  # what may be forced on the seat
    OTHERS = auto()  # how near the other players are to going out
    CENTRE = auto()  # what the centre card may do for the other players


def features(reading: Reading, position: Position, hand: tuple[Card, ...]) -> dict[FeatureGroup, list[float]]:
    """Returns the features for the seat of `reading`, holding `hand`, while another decides or a card is to be turned.

    In the cambio, the centre card stands for the seat's gift.
    """
    holding = Holding(hand, cards_of(position.tables[reading.view.seat]), position.rules.identical_sets)
    return {
        FeatureGroup.GAME: _game(reading.view.seat, position),
        FeatureGroup.LEAD: _lead(reading.view.seat, position),
        FeatureGroup.HAND: _hand(reading, position, holding) + _spare(reading, holding),
        FeatureGroup.EXPOSURE: _exposure(reading, position, holding),
        FeatureGroup.OTHERS: threats.tables(reading, position, hand) + threats.hands(reading, position, hand),
        FeatureGroup.CENTRE: threats.centre(reading, position),
    }


def _game(seat: int, position: Position) -> list[float]:
    rules, stock = position.rules, position.stock_count
    moves_on = position.phase is Phase.FORCED or (position.centre and position.offered_on())
    turner = position.dealer + 1 if position.phase is Phase.CAMBIO else position.on_turn + bool(moves_on)
    return [
        log(rules.players / 2),
        rules.players > 2,
        (rules.hand - 8) / 2,
        rules.packs > 1,
        rules.identical_sets,
        rules.claims and rules.players > 2,
        not rules.forcing,
        rules.teams,
        position.phase is Phase.CAMBIO,
        not stock,
        exp(-stock / 3),
        exp(-stock / 10),
        exp(-stock / 40),
        min(len(position.dead) / rules.players, 16) / 8,
        (seat - turner) % rules.players == 0,
        (seat - turner) % rules.players == 1,
    ]


def _lead(seat: int, position: Position) -> list[float]:
    rules = position.rules
    if not rules.fewest_wins:
        return [0.0] * 6
    ours = min(position.hand_count(at) for at in range(rules.players) if rules.same_side(at, seat))
    lead = min(map(position.hand_count, rules.opponents(seat))) - ours
    soon, later = exp(-position.stock_count / 3), exp(-position.stock_count / 12)
    return [later, soon * (lead > 0), soon * (lead < 0), later * (lead > 0), later * (lead < 0), later * lead / 3]


def _prospects(reading: Reading, holding: Holding, taken: Card) -> list[float]:
    return reading.prospects(holding._replace(laid=(*holding.laid, taken)))


def _hand(reading: Reading, position: Position, holding: Holding) -> list[float]:
    rules, seat, centre = position.rules, reading.view.seat, position.centre
    hand, laid, identical = holding
    now, winners = reading.prospects(holding), holding.winners(reading.live)
    gain, wins = 0.0, False  # what the centre card would add to the prospects, if this seat may get it
    links = 0.0  # a card got in the cambio goes into the hand, where it may pair with any other
    if position.phase is Phase.CAMBIO:
        links = reading.rate(sorted({other for card in hand for other in related(identical)[card]}))
    elif seat in threats.in_line(position) and lays(bag_of(laid), bag_of(hand), centre, identical):
        gain = max(0.0, _prospects(reading, holding, centre)[1] - now[1])
        wins = fits(bag_of(laid + hand), centre, identical)
    return [
        *now,
        *map(sqrt, now),
        *(1 + log(share + 0.002) / 6 for share in now),
        10 * reading.rate(winners),
        1 - exp(-reading.rate(winners) * position.stock_count),
        min(2.0, sum(reading.holds((seat - 1) % rules.players, card) for card in winners)),
        4 * reading.rate(near(hand + laid, identical)),
        len(laid) / rules.hand,
        *(len(hand) == size for size in range(5)),
        gain,
        wins,
        links,
    ]


def _spare(reading: Reading, holding: Holding) -> list[float]:
    """Returns features for spare cards. The futures assume the right discard after a take, which a spare makes easy."""
    spare = sum(
        holding._replace(hand=without(holding.hand, [card])).useless(card, reading.live) for card in holding.hand
    )
    return [not spare and len(holding.hand) > 2, min(spare, 3) / 3]


def _exposure(reading: Reading, position: Position, holding: Holding) -> list[float]:
    """Returns features for the cards that may be forced on the seat, and the harm each would do to its prospects."""
    seat, now, winners = reading.view.seat, reading.prospects(holding), holding.winners(reading.live)
    unwanted = [card for card in holding.fitting(reading.live) if card not in winners and position.rules.forcing]
    harm, held = [0.0] * len(now), 0.0
    for card in unwanted if holding.hand and now[-1] else ():
        rate = reading.rate([card])
        losses = [max(0.0, was - then) for was, then in zip(now, _prospects(reading, holding, card), strict=True)]
        harm = [so_far + rate * loss for so_far, loss in zip(harm, losses, strict=True)]
        held += losses[1] * reading.holds((seat - 1) % position.rules.players, card)
    at_once = 0.0
    if position.centre and position.phase is Phase.OFFER and position.forcible(seat):
        at_once = max(0.0, now[1] - _prospects(reading, holding, position.centre)[1])
    return [10 * reading.rate(unwanted), *(20 * part for part in harm), 4 * held, at_once]
