"""The network's numbers about the other players. Changing them means training it again."""

from math import exp, sqrt

from conquian_game.bots.reading import Reading
from conquian_game.rules.cards import Card, cards_of
from conquian_game.rules.position import Event, Phase, Position
from conquian_game.rules.shapes import fitting, partners


def in_line(position: Position) -> list[int]:
    """Returns the seats that may yet take the centre card."""
    if not position.centre:
        return []
    seats = [position.on_turn] if position.phase not in (Phase.ASK, Phase.CLAIM) else []
    if position.phase in (Phase.FORCED, Phase.CAMBIO):
        return seats
    if position.offered_on():
        seats.append(position.rules.next_seat(position.on_turn))
    return list(dict.fromkeys(seats + position.claimers()))


def _being_forced(position: Position, seat: int) -> bool:
    return position.phase is Phase.FORCED and seat == position.on_turn


def tables(reading: Reading, position: Position, hand: tuple[Card, ...]) -> list[float]:
    """Returns features for how near the other players are to going out, judged by what they have laid."""
    rules, own = position.rules, reading.view.seat
    # These count, by hand size: opponents, their outs, forced opponents, their outs in this hand, and partners.
    counts = [0.0] * 8
    outs = [0.0] * 5
    stocked = [0.0] * 2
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
        forced = _being_forced(position, seat)
        laid += (position.centre,) * forced
        left, wanted = max(0, rules.hand - len(laid)), fitting(laid, rules.identical_sets)
        rate = reading.rate(wanted)
        if rules.same_side(own, seat):
            allies[min(2, (left + 1) // 3)] += weight * (1 + 10 * rate)
            continue
        counts[left] += weight
        outs[min(left, 4)] += weight * 10 * rate
        if left < len(stocked):
            stocked[left] += weight * (1 - exp(-rate * position.stock_count))
        if (forced or seat in reading.broken) and left:
            broken[min(left - 1, 2)] += weight
        if seat == reading.next_seat or rules.claims:
            blocked[min(left, 2)] += weight * sum(card in wanted for card in hand)
    return [*counts, *outs, *stocked, *broken, *blocked, *allies, *droughts]


def hands(reading: Reading, position: Position, hand: tuple[Card, ...]) -> list[float]:
    """Returns features for what the opponents seem to hold, and how much of `hand` the next seat may be waiting for."""
    rules, following = position.rules, reading.next_seat
    opponents = [seat for seat in rules.opponents(reading.view.seat) if not _being_forced(position, seat)]
    # A player who refused a card that fitted their melds, and was not forced, has something better in hand.
    refusing = [position.hand_count(seat) for seat in opponents if seat in reading.refusing]
    waits = sum(10 * reading.waits(seat) for seat in opponents if position.hand_count(seat) == 2)
    left = position.hand_count(following)
    dangers = [4 * reading.wants(following)[card] for card in hand if left == 2] or [0.0]
    return [
        any(count <= 2 for count in refusing),
        any(count > 2 for count in refusing),
        waits / sqrt(len(opponents) or 1),
        min(dangers),
        sum(dangers) / len(dangers),
        reading.gift is not None,
        reading.gift is not None and left <= 2,
        rules.players > 2 and left == 0,
        rules.players > 2 and left in (1, 2),
        rules.players > 2 and left == rules.hand,
    ]


def centre(reading: Reading, position: Position) -> list[float]:
    """Returns features for how the opponents in line could use the centre card: alone, with a pair or with one card."""
    rules, card = position.rules, position.centre
    fit = [0.0] * 5
    pair = [0.0] * 3
    wanted = [0.0] * 3
    single = [0.0] * 3
    forced = [0.0] * 5
    ally = 0.0
    for seat in in_line(position):
        laid, left = cards_of(position.tables[seat]), position.hand_count(seat)
        fitted = card in fitting(laid, rules.identical_sets)
        if rules.same_side(reading.view.seat, seat):
            ally += fitted and seat != reading.view.seat
            continue
        if position.phase is Phase.FORCED:
            forced[max(0, min(left - 1, 3))] = 1
            forced[4] = Event("passed", seat, card) in position.events[-rules.players - 1 :]
        elif fitted:
            fit[min(left, 4)] += 1
        if left >= 2:
            stage = 0 if left == 2 else 1 if laid else 2
            both = sum(reading.holds_pair(seat, two) for two in partners(rules.identical_sets)[card])
            pair[stage] += min(1.0, both * (left - 1) / left) * (20 if left == 2 else 4)
            wanted[stage] += 5 * reading.wants(seat)[card]
        if left and laid and (left == 1 or not fitted):
            grown = fitting((*laid, card), rules.identical_sets)
            single[min(left - 1, 2)] += 3 * min(1.0, sum(reading.holds(seat, other) for other in grown))
    return [bool(card), *fit, *pair, *wanted, *single, *forced, ally]
