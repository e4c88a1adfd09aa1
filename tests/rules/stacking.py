"""Deals arranged for a test, written as text."""

from conquian_game import Deal, Move, Rules
from conquian_game.rules.cards import cards_of, without
from conquian_game.rules.melds import bag_of
from conquian_game.rules.position import Phase


def table(text):
    return tuple(tuple(meld.split("-")) for meld in text.split())


def position(*seats, centre, game="mexican", turned=True, stock=None, **options):
    """Seat 0 is offered `centre`, which he turned, or else the last seat discarded.

    Each seat is "melds | hand". Hands are filled up with cards of other ranks that cannot join a run either.
    """
    rules = Rules.preset(game, len(seats), **options)
    tables = tuple(table(seat.partition("|")[0]) for seat in seats)
    hands = [seat.partition("|")[2].split() for seat in seats]
    named = (centre, *cards_of(sum(tables, ())), *(card for hand in hands for card in hand))
    spare = list(without(rules.deck, named))
    assert len(spare) + len(named) == len(rules.deck), "a card is used too often"
    for melds, hand in zip(tables, hands, strict=True):
        while len(hand) + len(cards_of(melds)) < rules.hand:
            own = (centre, *hand, *cards_of(melds))
            hand.append(min(spare, key=lambda card, own=own: _nearness(card, own)))
            spare.remove(hand[-1])
        assert len(hand) + len(cards_of(melds)) == rules.hand, "a seat has too many cards"
    start = Deal.start(rules, rules.deck, dealer=len(seats) - 1).position._replace(
        phase=Phase.OFFER,
        tables=tables,
        table_bags=tuple(bag_of(cards_of(melds)) for melds in tables),
        stock_count=len(spare) if stock is None else stock,
        centre=centre,
        source=0 if turned else len(seats) - 1,
        turned=turned,
        opening=False,
        events=(),
    )
    return Deal(start, tuple(map(tuple, hands)), tuple(spare), (None,) * len(seats))


def _nearness(card, own):
    ranks = ["1", "2", "3", "4", "5", "6", "7", "10", "11", "12"]
    gaps = [abs(ranks.index(card[:-1]) - ranks.index(other[:-1])) for other in own if other[-1] == card[-1]]
    return 2 * gaps.count(1) + gaps.count(2) + 2 * sum(other[:-1] == card[:-1] for other in own)


def play(deal, *texts):
    for text in texts:
        deal = deal.play(Move.parse(text))
    return deal


def kinds(deal):
    """The legal moves as text, with all takes as one."""
    return {"take" if move.kind == "take" else str(move) for move in deal.legal_moves()}


def passes(deal):
    """Who is asked, and how, as everyone lets the centre card go; and the deal once it is dead."""
    asked, dead = [], deal.position.dead
    while deal.position.dead == dead:
        asked.append(f"{deal.position.phase.value} {deal.to_move}")
        deal = play(deal, "allow" if deal.position.phase is Phase.ASK else "pass")
    return ", ".join(asked), deal
