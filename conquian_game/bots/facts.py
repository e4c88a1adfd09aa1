"""Facts that favour one move over another. Each follows from the rules and the seat's view, and from nothing else."""

from collections.abc import Iterator

from conquian_game.bots import signs
from conquian_game.bots.advice import Evidence, Why
from conquian_game.bots.after import After
from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.position import Phase
from conquian_game.rules.shapes import completions, partners
from conquian_game.rules.stakes import pay_value


def decisive(better: After, other: After) -> Iterator[Evidence]:
    """Yields the facts about a move that wins or loses the deal at once."""
    view, end = better.view, better.position
    if end.winner is not None and end.rules.same_side(end.winner, view.seat) and other.position.winner is None:
        yield Evidence(Why.GOES_OUT if better.move.melds and not better.move.card else Why.WINS_BY_FEWEST)
    if (seat := other.puts_out()) is not None and better.puts_out() is None:
        yield Evidence(Why.PUTS_OUT, card=other.offered, seat=seat)
    if any(len(cards_of(table)) == end.rules.to_go_out for table in view.lays()):
        yield from _next_in_line(better, other)


def of_a_plain_take(better: After, other: After) -> Iterator[Evidence]:
    """Yields the facts about a take that melds more of the seat's cards than leaving the card does."""
    if better.melded > other.melded and not other.move.melds:
        if not other.winners():
            yield from _winners(better, other)
        yield from of_taking(better, other)


def of_a_swap(better: After, other: After) -> Iterator[Evidence]:
    if better.move.kind == "pass" and other.move.card == better.view.position.centre:
        yield Evidence(Why.SWAPS, card=other.move.card)


def of_taking(better: After, other: After) -> Iterator[Evidence]:
    if better.move.melds and not other.move.melds:
        yield Evidence(Why.MAKES, len(better.holding.laid), len(other.holding.laid), cards=better.made())


def of_a_close_choice(better: After, other: After) -> Evidence:
    if (seat := better.puts_out()) is not None and (seat, better.offered) == (other.puts_out(), other.offered):
        return Evidence(Why.CLOSE, card=better.offered, seat=seat)
    if taking := next(of_taking(better, other), None):
        return Evidence(Why.CLOSE, cards=taking.cards)
    loners = better.move.card != other.move.card and better.gives_up_a_loner() and other.gives_up_a_loner()
    return Evidence(Why.CLOSE, card=other.move.card or "") if loners else Evidence(Why.CLOSE)


def of_the_hand(better: After, other: After) -> Iterator[Evidence]:
    """Yields the facts about the seat's own cards, the plainest first."""
    yield from _next_in_line(better, other)
    yield from _winners(better, other)
    yield from of_taking(better, other)
    yield from _melded(better, other)
    outs = list(_more(Why.OUTS, len(better.outs()), len(other.outs())))
    # A meld uses up cards that were waiting, so the move that melds less has more to wait for without being better.
    keeps_up, passes = better.melded >= other.melded, not better.move.card
    if keeps_up or passes:
        yield from _paired(better, other)
    if keeps_up:
        yield from outs
    yield from _big_outs(better, other)
    yield from _ways_to_win(better, other, most_takes=2)
    if passes:
        yield from outs
    if (card := _kept(better, other)) and not better.pairs_split():
        waiting = (pair for pair in other.pairs_split() if pair[0] in without(better.holding.hand, [card]))
        yield from (Evidence(Why.WAITS, card=card, cards=pair) for pair in waiting)
    if keeps_up and _lay_alike(better, other):
        yield from _more(Why.PAIRS, better.pairs(), other.pairs())
    if better.move.card and other.move.card and better.move.card != other.move.card:
        for fact in _fewer(Why.WAYS, better.ways_given_up(), other.ways_given_up()):
            yield fact._replace(card=other.move.card, safer=better.move.card)
    yield from _room_to_discard(better, other)


def of_the_way_ahead(better: After, other: After) -> Iterator[Evidence]:
    """Yields the facts about the seat's own cards that are the hardest to see, and the slowest to count."""
    yield from _ways_to_win(better, other, most_takes=4)


def of_being_forced(better: After, other: After) -> Iterator[Evidence]:
    if other.position.phase is Phase.ASK and other.move.kind == "pass" and better.move.melds:
        yield Evidence(Why.FORCED_ANYWAY)
    for fact in _fewer(Why.EXPOSED, len(better.exposed()), len(other.exposed())):
        yield fact._replace(card=without(other.exposed(), better.exposed())[0])
    yield from _room_to_discard(better, other)


def of_the_others(better: After, other: After) -> Iterator[Evidence]:
    position = better.view.position
    if (seat := better.move.seat) is not None:
        rival = other.move.seat
        if position.hand_count(seat) and (rival is None or position.hand_count(rival) != position.hand_count(seat)):
            yield Evidence(Why.FORCE_HURTS, seat=seat, size=position.hand_count(seat))
        return
    if (seat := other.move.seat) is not None:
        yield Evidence(Why.FORCE_HELPS, position.laid_count(seat), position.laid_count(seat) + 1, seat=seat)
        return
    for seat in sorted({*better.offered_to, *other.offered_to}, key=position.hand_count):
        if other.fits(seat) and not better.fits(seat):
            yield Evidence(Why.FITS, card=other.offered, seat=seat)
        elif better.fits(seat):
            if not other.fits(seat) and position.rules.forcing and position.hand_count(seat):
                yield Evidence(Why.SETS_UP_FORCE, card=better.offered, seat=seat)
        else:
            yield from signs.of_the_gift(better, other, seat)
            if (links := other.links(seat)) and not better.links(seat):
                yield Evidence(Why.LINKED, card=other.offered, seat=seat, cards=(links[0],))
            safer = better.offered if seat in better.offered_to else ""
            for fact in _fewer(Why.MAY_SERVE, better.ways_to_serve(seat), other.ways_to_serve(seat)):
                yield fact._replace(card=other.offered, seat=seat, safer=safer)
    yield from signs.of_the_unwanted(better, other)


def of_the_lead(better: After, other: After) -> Iterator[Evidence]:
    if better.position.rules.fewest_wins:
        yield from _fewer(Why.FEWEST, len(better.holding.hand), len(other.holding.hand))


def of_the_pay(better: After, other: After) -> Iterator[Evidence]:
    pay = [sum(map(pay_value, after.holding.hand + after.holding.laid)) for after in (better, other)]
    yield from _more(Why.PAY, *pay)


def _winners(better: After, other: After) -> Iterator[Evidence]:
    winners = better.winners()
    for fact in _more(Why.WINNERS, len(winners), len(other.winners())):
        yield fact if fact.other_number else fact._replace(cards=tuple(dict.fromkeys(winners)))


def _big_outs(better: After, other: After) -> Iterator[Evidence]:
    found: list[Evidence] = []
    for size in range(better.position.rules.hand, max(better.melded, other.melded), -1):
        outs, other_outs = better.outs(size), other.outs(size)
        if len(outs) > len(other_outs):
            found.append(Evidence(Why.BIG_OUTS, len(outs), len(other_outs), without(outs, other_outs)[0], size=size))
    yield from sorted(found, key=_lead, reverse=True)


def _ways_to_win(better: After, other: After, most_takes: int) -> Iterator[Evidence]:
    """Compares the shortest ways in which the moves differ: more long ways are no reason if there are fewer short."""
    for takes in range(1, most_takes + 1):
        ways, other_ways = better.ways_to_win(takes), other.ways_to_win(takes)
        if ways < other_ways:
            return
        if ways > other_ways and takes > 1:
            yield Evidence(Why.WAYS_TO_WIN, ways, other_ways, size=takes)


def _lay_alike(better: After, other: After) -> bool:
    return sorted(better.holding.laid) == sorted(other.holding.laid)


def _kept(better: After, other: After) -> Card | None:
    """Returns the card that only the other move gives up, if the better move keeps it in hand."""
    card = other.move.card
    return card if card != better.move.card and card in better.holding.hand else None


def _melded(better: After, other: After) -> Iterator[Evidence]:
    if better.melded <= other.melded:
        return
    if card := _kept(better, other):
        for pair in partners(better.holding.identical)[card]:
            if not without((card, *pair), better.holding.hand) and without((card, *pair), other.holding.hand):
                yield Evidence(Why.BREAKS, card=card, cards=pair)
    yield Evidence(Why.MELDED, better.melded, other.melded)


def _paired(better: After, other: After) -> Iterator[Evidence]:
    """Yields the pair that the other move splits, if it loses cards to wait for by that."""
    card, outs, other_outs = _kept(better, other), better.outs(), other.outs()
    if not card or (better.move.melds and not _lay_alike(better, other)) or len(outs) <= len(other_outs):
        return
    lost, thirds = set(outs).difference(other_outs), completions(better.holding.identical)
    rest = without(better.holding.hand, [card])
    waits = {partner: len(lost.intersection(thirds.get((card, partner), ()))) for partner in sorted(rest)}
    if any(waits.values()):
        why = Why.LONER if better.gives_up_a_loner() else Why.PAIRED
        partner = max(waits, key=waits.__getitem__)
        yield Evidence(why, len(outs), len(other_outs), card, safer=better.move.card or "", cards=(partner,))


def _next_in_line(better: After, other: After) -> Iterator[Evidence]:
    if better.comes_back and not other.comes_back and better.view.lays():
        yield Evidence(Why.NEXT_IN_LINE)


def _room_to_discard(better: After, other: After) -> Iterator[Evidence]:
    # A card does not count if it is spare only because the better move gives up the card that it pairs with.
    if (card := better.spare()) and card == other.move.card and not other.spare():
        yield Evidence(Why.SPARE, card=card)
    if better.move.melds and other.move.melds:
        yield from _more(Why.IN_HAND, len(better.holding.hand), len(other.holding.hand))


def _lead(fact: Evidence) -> int:
    return fact.number - fact.other_number


def _more(why: Why, number: int, other_number: int) -> Iterator[Evidence]:
    if number > other_number:
        yield Evidence(why, number, other_number)


def _fewer(why: Why, number: int, other_number: int) -> Iterator[Evidence]:
    if number < other_number:
        yield Evidence(why, number, other_number)
