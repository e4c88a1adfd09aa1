"""Each sentence of advice, read as a player would read it, and what must hold in the real deal for it to be true."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from conquian_game.rules.cards import PACK, cards_of, without
from conquian_game.rules.melds import broken
from conquian_game.rules.position import Phase
from conquian_game.rules.stakes import pay_value
from tests.bots.samples import stock_of
from tests.rules import oracle
from tests.rules.stacking import play

RANKS = {"ace": "1", "sota": "10", "caballo": "11", "rey": "12"}


class Said:
    """The cards, the player and the numbers of one sentence, in its order."""

    def __init__(self, text):
        text = re.sub(rf"\b({'|'.join(RANKS)})\b", lambda named: RANKS[named[0]], text).replace("none", "0")
        card = r"((?:\d+(?:, | and |-))*\d+) of ([oceb])(?:ros|opas|spadas|astos)"
        self.cards = [rank + suit for ranks, suit in re.findall(card, text) for rank in re.findall(r"\d+", ranks)]
        self.seat = int(found[1]) if (found := re.search(r"Guadalupe(\d+)", text)) else None
        self.numbers = [int(number) for number in re.findall(r"\b\d+\b", re.sub(card, "", text))]


@cache
def threes(card, identical):
    kin = [other for other in PACK if other[-1] == card[-1] or other[:-1] == card[:-1]]
    return [pair for pair in combinations_with_replacement(kin, 2) if oracle.is_meld((card, *pair), identical)]


class Played:
    """One of the two moves, by brute force."""

    def __init__(self, deal, move):
        self.deal, self.move, self.seat = deal, move, deal.to_move
        self.rules, self.identical = deal.position.rules, deal.position.rules.identical_sets
        self.after = deal.play(move)
        self.hand, self.table = deal.hands[self.seat], cards_of(deal.position.tables[self.seat])
        if move.melds:
            self.hand = without((*self.hand, *self.table, deal.position.centre), cards_of(move.melds))
            self.table = cards_of(move.melds)
        self.hand = without(self.hand, [move.card])
        self.unseen = Counter([*stock_of(deal), *sum(deal.hands, ())]) - Counter(deal.hands[self.seat])
        self.following = (self.seat + 1) % self.rules.players
        events = [event for event in deal.position.events if event.seat == self.following]
        shown = [card for event in events for card in ([event.card] if event.kind == "discarded" else event.laid)]
        known = deal.gifts[self.seat] if deal.gifts[self.seat] not in shown else None
        self.live = self.unseen - Counter([known])

    def melds(self, cards):
        return bool(oracle.splits(cards, self.identical))

    def ways(self, card, cards):
        return sum(not without(pair, cards) for pair in threes(card, self.identical))

    def most_laid(self, card, hand):
        if not self.ways(card, (*hand, *self.table)):
            return 0
        return max(map(len, oracle.lays(self.table, hand, card, self.identical)), default=0)

    def outs(self, size=1):
        return sorted(card for card in self.live.elements() if self.most_laid(card, self.hand) >= size)

    def winners(self):
        return self.outs(self.rules.hand + 1)

    def exposed(self):
        fitting = [
            card for card in self.live.elements() if self.ways(card, self.table) and self.melds((*self.table, card))
        ]
        return sorted(without(fitting, self.winners()))

    def melded(self):
        return max([len(self.table), *(self.most_laid(card, without(self.hand, [card])) for card in self.hand)])

    def two_away(self):
        pairs = set()
        for first in set(self.outs()) - set(self.winners()):
            own = (*self.hand, *self.table, first)
            tables = oracle.lays(self.table, self.hand, first, self.identical)
            for rest in {without(own, [discard]) for table in tables for discard in without(own, table)}:
                seconds = (card for card in self.live - Counter([first]) if self.ways(card, rest))
                pairs |= {frozenset((first, second)) for second in seconds if self.melds((*rest, second))}
        return len(pairs)

    def ways_given_up(self):
        return self.ways(self.move.card, (*self.hand, *self.table, *self.live.elements()))

    def spare(self):
        def useless(card):
            own = (*without(self.hand, [card]), *self.table)
            return not any(self.ways(card, (*own, *more.split())) for more in ["", *self.live])

        return [card for card in self.hand if useless(card)]

    def offered(self, seat):
        """The card that comes before that seat next, if nobody takes or forces it first."""
        deal, stock = self.after, self.deal.position.stock_count
        while deal.to_move is not None and deal.position.stock_count == stock and deal.position.centre:
            if deal.to_move == seat and deal.position.phase is not Phase.ASK:
                return deal.position.centre
            if deal.position.phase is Phase.FORCED:
                break
            deal = deal.play(deal.legal_moves()[-1])
        return None

    def fits(self, seat):
        card = self.offered(seat)
        return bool(card) and self.melds((*cards_of(self.deal.position.tables[seat]), card))

    def ways_to_serve(self, seat):
        card, table = self.offered(seat), cards_of(self.deal.position.tables[seat])
        if not card:
            return 0
        hidden = list((self.unseen if seat == self.following else self.live).elements())
        count = len(self.deal.hands[seat])
        singles = {one for one in hidden if count and table and self.melds((*table, card, one))}
        pairs = {tuple(sorted(pair)) for pair in combinations(without(hidden, [*singles] * 8), 2) if count > 1}
        return len(singles) + sum(oracle.is_meld((card, *pair), self.identical) for pair in pairs)

    def pay(self):
        return sum(map(pay_value, self.hand + self.table))


def more(said, first, second):
    return [said.numbers[0], said.numbers[-1]] == [first, second] and first > second


def fewer(said, first, second):
    return said.numbers == [first, second] and first < second


def went_out(played):
    return played.after.winner == played.seat and not played.hand


def hand_of(said, played):
    return len(played.deal.hands[said.seat])


# By a sentence's words: whether it is true of the better move `a` and the other `b`, and favours the better.
FACTS = {
    "No simple count": lambda s, a, b: b is not None,
    "no other move|no way to lay": lambda s, a, b: a.deal.legal_moves() == [a.move],
    "every card has a place|all your cards make melds": lambda s, a, b: went_out(a) and not (b and went_out(b)),
    "to go out on": lambda s, a, b: more(s, len(a.winners()), len(b.winners())),
    "that you could take": lambda s, a, b: more(s, len(a.outs()), len(b.outs())),
    "would give you": lambda s, a, b: more(s, len(a.outs(s.numbers[1])), len(b.outs(s.numbers[1]))),
    "with two more cards": lambda s, a, b: more(s, a.two_away(), b.two_away()),
    "laid or in hand, make melds": lambda s, a, b: more(s, a.melded(), b.melded()),
    "can still meld in": lambda s, a, b: (
        s.cards == [b.move.card, a.move.card] and more(s, b.ways_given_up(), a.ways_given_up())
    ),
    "spare": lambda s, a, b: s.cards[0] in a.spare() and not b.spare(),
    "hidden and free to discard": lambda s, a, b: more(s, len(a.hand), len(b.hand)),
    "next in line": lambda s, a, b: a.offered(a.seat) and a.deal.view(a.seat).lays() and not b.offered(a.seat),
    "The pay of": lambda s, a, b: more(s, a.pay(), b.pay()),
    "Fewer cards can then be forced": lambda s, a, b: fewer(s, len(a.exposed()), len(b.exposed())),
    "forced on you anyway": lambda s, a, b: b.after.position.phase is Phase.ASK and a.move.kind == "take",
    r"would put \w+ out": lambda s, a, b: (
        not hand_of(s, a) and b.fits(s.seat) and b.offered(s.seat) == s.cards[0] and not a.fits(s.seat)
    ),
    "would fit": lambda s, a, b: b.fits(s.seat) and b.offered(s.seat) == s.cards[0] and not a.fits(s.seat),
    "might meld the": lambda s, a, b: (
        s.cards == [b.offered(s.seat), a.offered(s.seat)] and more(s, b.ways_to_serve(s.seat), a.ways_to_serve(s.seat))
    ),
    "who might meld it": lambda s, a, b: (
        (b.offered(s.seat), a.offered(s.seat)) == (s.cards[0], None) and s.numbers == [b.ways_to_serve(s.seat)] != [0]
    ),
    "Forcing would bring": lambda s, a, b: (
        b.move.seat == s.seat != a.move.seat
        and s.numbers == [min(len(cards_of(take.melds)) for take in b.after.legal_moves())]
    ),
    "must then give up": lambda s, a, b: a.move.seat == s.seat != b.move.seat and (s.numbers or [1]) == [hand_of(s, a)],
    "which costs a discard": lambda s, a, b: (
        a.offered(s.seat) == s.cards[0] and a.fits(s.seat) and hand_of(s, a) and not b.fits(s.seat)
    ),
    "play for tablas": lambda s, a, b: (
        (s.numbers or [0]) == [a.deal.position.stock_count] and not a.move.card and b.move.card
    ),
    "fewest cards in hand may win": lambda s, a, b: a.rules.fewest_wins and fewer(s, len(a.hand), len(b.hand)),
    "fewest cards win it": lambda s, a, b: a.after.position.events[-1][:2] == ("fewest", a.seat) and not b.after.winner,
}


def laid_only_by(one, other):
    return sorted(without(one.table, other.table))


# The sentences before the fact: each must speak of a part in which the moves differ.
DIFFERENCES = {
    "^Go out": lambda s, a, b: went_out(a) and s.cards == [a.deal.position.centre],
    "^(Give|Discard) the": lambda s, a, b: s.cards == [a.move.card, b.move.card] and a.move.card != b.move.card,
    "^Take .* rather than pass": lambda s, a, b: s.cards[1] == a.move.card and b.move.kind == "pass",
    "^Take .* rather than force": lambda s, a, b: s.cards[1] == a.move.card and b.move.seat == s.seat,
    r"^Take the \w+ of \w+\.": lambda s, a, b: a.move.melds and a.deal.position.phase is not Phase.FORCED,
    "^Lay .* and discard": lambda s, a, b: s.cards == [a.deal.position.centre, a.move.card],
    "^Lay .*, not the": lambda s, a, b: sorted(s.cards) == sorted(laid_only_by(a, b) + laid_only_by(b, a)),
    "^Lay .* as well": lambda s, a, b: sorted(s.cards) == laid_only_by(a, b) != [],
    "^Keep the": lambda s, a, b: not without(s.cards, laid_only_by(b, a)) and not without(s.cards, a.hand),
    "^Force the": lambda s, a, b: a.move.seat == s.seat != b.move.seat,
    "^Let the": lambda s, a, b: b.move.seat == s.seat and a.move.kind in ("pass", "allow"),
    "^Pass, rather": lambda s, a, b: a.move.kind == "pass" and s.cards[1] == b.move.card,
    "^Pass the": lambda s, a, b: a.move.kind == "pass",
    "^It takes a corte": lambda s, a, b: broken(a.deal.position.tables[a.seat], a.move.melds),
    "^But it fits": lambda s, a, b: play(a.after, f"force {a.seat}").position.phase is Phase.FORCED,
}
