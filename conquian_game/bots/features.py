"""A position as the numbers that the network weighs. Changing them means training it again."""

from math import exp, log, sqrt

from conquian_game.bots.outs import Holding
from conquian_game.bots.reading import Reading, related
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.melds import bag_of, fits, lays
from conquian_game.rules.position import Event, Phase, Position
from conquian_game.rules.shapes import fitting, near, partners


def features(reading: Reading, position: Position, hand: tuple[Card, ...]) -> list[float]:
    """For the seat that reads, holding `hand`, while another decides or a card is about to be turned.

    In the cambio, the centre card stands for the seat's gift.
    """
    holding = Holding(hand, cards_of(position.tables[reading.view.seat]), position.rules.identical_sets)
    return [
        *_game(reading, position),
        *_own(reading, position, holding),
        *_others(reading, position, hand),
        *_centre(reading, position),
        *_refusals(reading, position),
        *_spare(reading, holding),
    ]


def in_line(position: Position) -> list[int]:
    """The seats that may yet take the centre card."""
    if not position.centre:
        return []
    seats = [position.on_turn] if position.phase not in (Phase.ASK, Phase.CLAIM) else []
    if position.phase in (Phase.FORCED, Phase.CAMBIO):
        return seats
    if position.offered_on():
        seats.append(position.rules.next_seat(position.on_turn))
    return list(dict.fromkeys(seats + position.claimers()))


def _game(reading: Reading, position: Position) -> list[float]:
    rules, seat = position.rules, reading.view.seat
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
        exp(-position.stock_count / 3),
        exp(-position.stock_count / 10),
        exp(-position.stock_count / 40),
        (seat - turner) % rules.players == 0,
        (seat - turner) % rules.players == 1,
    ]


def _own(reading: Reading, position: Position, holding: Holding) -> list[float]:
    rules = position.rules
    live = reading.live
    hand, laid, identical = holding

    def prospects(*taken: Card) -> list[float]:
        return reading.prospects(Holding(hand, laid + taken, identical))

    now, winners = prospects(), holding.winners(live)
    unwanted = [card for card in holding.fitting(live) if card not in winners] if rules.forcing else []
    harm = [0.0] * len(now)  # what being forced would take from the prospects
    for card in unwanted if hand and now[-1] else ():
        rate = reading.rate([card])
        harm = [sum_ + rate * max(0.0, a - b) for sum_, a, b in zip(harm, now, prospects(card), strict=True)]
    change, wins = 0.0, False  # what the centre card would do for the prospects, if it may come here
    if position.centre and position.phase is not Phase.CAMBIO:
        bag = bag_of(laid)
        if reading.view.seat in in_line(position) and lays(bag, bag_of(hand), position.centre, identical):
            change = max(0.0, prospects(position.centre)[1] - now[1])
            wins = fits(bag + bag_of(hand), position.centre, identical)
        elif position.phase is Phase.OFFER and position.forcible(reading.view.seat):
            change = min(0.0, prospects(position.centre)[1] - now[1])
    links = 0.0  # a card got in the cambio goes into the hand, where it may pair with any other
    if position.phase is Phase.CAMBIO:
        links = reading.rate(sorted({other for card in hand for other in related(identical)[card]}))
    return [
        *now,
        *map(sqrt, now),
        log(now[1] + 0.002) / 6,
        log(now[2] + 0.002) / 6,
        10 * reading.rate(winners),
        4 * reading.rate(near(hand + laid, identical)),
        10 * reading.rate(unwanted),
        *(20 * part for part in harm),
        len(laid) / rules.hand,
        not hand,
        len(hand) == 1,
        len(hand) == 2,
        max(0.0, change),
        min(0.0, change),
        wins,
        links,
    ]


def _others(reading: Reading, position: Position, hand: tuple[Card, ...]) -> list[float]:
    """How near the others are to going out, by the cards left in their hands."""
    rules, own = position.rules, reading.view.seat
    # By hand size: opponents, their outs, those who were forced, their outs that are held here, and partners.
    counts = [0.0] * 8
    outs = [0.0] * 5
    broken = [0.0] * 3
    blocked = [0.0] * 3
    allies = [0.0] * 3
    droughts, weight = [0.0] * 3, 1 / sqrt(len(rules.opponents(own)))
    for seat in rules.others(own):
        laid = cards_of(position.tables[seat])
        if not rules.same_side(own, seat):
            stage = (position.hand_count(seat) > 2) + (not laid)
            droughts[stage] += weight * min(reading.drought[seat], 12) / 8
        if not laid:
            continue
        forced = position.phase is Phase.FORCED and seat == position.on_turn
        laid += (position.centre,) * forced
        left, wanted = max(0, rules.hand - len(laid)), fitting(laid, rules.identical_sets)
        rate = 10 * reading.rate(wanted)
        if rules.same_side(own, seat):
            allies[min(2, (left + 1) // 3)] += weight * (1 + rate)
            continue
        counts[left] += weight
        outs[min(left, 4)] += weight * rate
        if (forced or seat in reading.broken) and left:
            broken[min(left - 1, 2)] += weight
        if seat == reading.next_seat or rules.claims:
            blocked[min(left, 2)] += weight * sum(card in wanted for card in hand)
    return [*counts, *outs, *broken, *blocked, *allies, *droughts, reading.gift is not None]


def _centre(reading: Reading, position: Position) -> list[float]:
    """What the centre card may do for the opponents in line for it: alone, with a pair or with one hand card."""
    rules, card = position.rules, position.centre
    fit = [0.0] * 4
    pair = [0.0] * 3
    single = [0.0] * 3
    forced = [0.0] * 4
    for seat in in_line(position):
        if rules.same_side(reading.view.seat, seat):
            continue
        laid, left = cards_of(position.tables[seat]), position.hand_count(seat)
        fitted = card in fitting(laid, rules.identical_sets)
        if position.phase is Phase.FORCED:
            forced[max(0, min(left - 1, 2))] = 1
            forced[3] = Event("passed", seat, card) in position.events[-rules.players - 1 :]
        elif fitted:
            fit[min(left, 3)] += 1
        pairs = partners(rules.identical_sets)[card]
        if left >= 2:
            both = sum(reading.holds_pair(seat, two) for two in pairs)
            pair[0 if left == 2 else 1 if laid else 2] += min(1.0, both * (left - 1) / left) * (20 if left == 2 else 4)
        if left and laid and (left == 1 or not fitted):
            grown = fitting((*laid, card), rules.identical_sets)
            single[min(left - 1, 2)] += 3 * min(1.0, sum(reading.holds(seat, other) for other in grown))
    return [bool(card), *fit, *pair, *single, *forced]


def _refusals(reading: Reading, position: Position) -> list[float]:
    """An opponent who refused a card that fitted him, and was not forced, has something better in hand."""
    seats = reading.refusing.intersection(position.rules.opponents(reading.view.seat))
    left = [position.hand_count(seat) for seat in seats if (position.phase, position.on_turn) != (Phase.FORCED, seat)]
    return [any(count <= 2 for count in left), any(count > 2 for count in left)]


def _spare(reading: Reading, holding: Holding) -> list[float]:
    """Each take costs a discard. The futures assume the right one, which is easy only with a useless card in hand."""
    spare = sum(
        holding._replace(hand=without(holding.hand, [card])).useless(card, reading.live) for card in holding.hand
    )
    return [not spare and len(holding.hand) > 2, min(spare, 3) / 3]
