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
PLURALS = ["aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "sotas", "caballos", "reyes"]
MELD = rf"(three|four|\d+) (?:({'|'.join(PLURALS)})|([oceb])\w+ in a row)"


class Said:
    """The cards, the player and the numbers of one sentence, in its order."""

    def __init__(self, text):
        self.meld = re.search(MELD, text)
        text = re.sub(MELD, "", text)
        text = re.sub(rf"\b({'|'.join(RANKS)})\b", lambda named: RANKS[named[0]], text).replace("none", "0")
        card = r"((?:\d+(?:, | and |-))*\d+) of ([oceb])(?:ros|opas|spadas|astos)"
        self.cards = [rank + suit for ranks, suit in re.findall(card, text) for rank in re.findall(r"\d+", ranks)]
        self.seat = int(found[1]) if (found := re.search(r"Guadalupe(\d+)", text)) else None
        self.numbers = [int(number) for number in re.findall(r"\b\d+\b", re.sub(card, "", text))]

    def names(self, meld):
        """Whether this is the meld that the sentence describes."""
        count, plural, suit = self.meld.groups()
        ranks = {card[:-1] for card in meld}
        alike = ranks == {oracle.LADDER[PLURALS.index(plural)]} if plural else len(ranks) > 1 and meld[0][-1] == suit
        return alike and len(meld) == int({"three": 3, "four": 4}.get(count, count))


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

    def ways_to_win(self, takes):
        """Every order of takes and every lay is tried. The cards left in hand at the end were the discards."""
        goal, reached = self.rules.hand + 1, {(self.table, self.hand, ())}
        for _ in range(takes):
            reached = {
                (grown, tuple(sorted(without((*table, *hand, card), grown))), tuple(sorted((*taken, card))))
                for table, hand, taken in reached
                if len(table) < goal
                for card in self.live - Counter(taken)
                if self.ways(card, (*table, *hand))
                for grown in oracle.lays(table, hand, card, self.identical)
            }
        return len({taken for table, _, taken in reached if len(table) == goal})

    def thirds(self, first, second):
        return [card for card in PACK if oracle.is_meld((first, second, card), self.identical)]

    def waiting(self, first, second):
        return any(self.live[card] for card in self.thirds(first, second))

    def holds(self, *cards):
        return not without(cards, self.hand)

    def alone(self):
        return not any(self.thirds(self.move.card, card) for card in (*self.hand, *self.table))

    def pairs(self):
        pairs = [
            pair for pair in combinations(range(len(self.hand)), 2) if self.waiting(*(self.hand[at] for at in pair))
        ]
        separate = (
            size for size in range(6) for some in combinations(pairs, size) if len(set(sum(some, ()))) == 2 * size
        )
        return max(separate)

    def ways_given_up(self):
        return self.ways(self.move.card, (*self.hand, *self.table, *self.live.elements()))

    def spare(self):
        def useless(card):
            own = (*without(self.hand, [card]), *self.table)
            return not any(self.ways(card, (*own, *more.split())) for more in ["", *self.live])

        return [card for card in self.hand if useless(card)]

    def offered(self, seat):
        """The card that comes before that seat next, if nobody takes or forces it first."""
        if self.move.kind == "cambio":
            return self.move.card if seat == self.following else None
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

    def hidden(self, seat):
        return list((self.unseen if seat == self.following else self.live).elements())

    def links(self, seat):
        card, table = self.offered(seat), cards_of(self.deal.position.tables[seat])
        able = card and table and self.deal.hands[seat]
        return {one for one in self.hidden(seat) if able and self.melds((*table, card, one))}

    def ways_to_serve(self, seat):
        card, hidden, singles = self.offered(seat), self.hidden(seat), self.links(seat)
        if not card:
            return 0
        count = len(self.deal.hands[seat])
        pairs = {tuple(sorted(pair)) for pair in combinations(without(hidden, [*singles] * 8), 2) if count > 1}
        return len(singles) + sum(oracle.is_meld((card, *pair), self.identical) for pair in pairs)

    def pay(self):
        return sum(map(pay_value, self.hand + self.table))


def more(said, first, second):
    return said.numbers[-2:] == [first, second] and first > second


def fewer(said, first, second):
    return said.numbers == [first, second] and first < second


def went_out(played):
    return played.after.winner == played.seat and not played.hand


def hand_of(said, played):
    return len(played.deal.hands[said.seat])


def makes(said, played):
    centre = played.deal.position.centre
    return any(centre in meld and said.names(meld) for meld in played.move.melds)


def wins_with(said, played):
    return not hand_of(said, played) and played.fits(said.seat) and played.offered(said.seat) == said.cards[0]


def split_by(other, better, card, partner):
    """Whether only the other move parts these two, and so loses a card that it could have taken."""
    lost = set(better.outs()) - set(other.outs())
    return card == other.move.card and better.holds(card, partner) and bool(lost & set(better.thirds(card, partner)))


def let_go(seat, played):
    """The cards that the deciding seat has seen that seat pass, discard or give."""
    kinds = "passed", "declined", "discarded"
    seen = [event.card for event in played.deal.position.events if event.seat == seat and event.kind in kinds]
    return seen + [played.deal.gifts[seat]] * ((seat + 1) % played.rules.players == played.seat)


def goal(played):
    return played.rules.hand + 1


# By a sentence's words: whether it is true of the better move `a` and the other `b`, and favours the better.
FACTS = {
    "No simple count": lambda s, a, b: b is not None,
    "no other move|no way to lay": lambda s, a, b: (
        a.deal.legal_moves() == [a.move] or (a.move.melds and len({*a.hand, a.move.card}) == 1)
    ),
    "lay all": lambda s, a, b: went_out(a) and not (b and went_out(b)) and s.numbers == [goal(a)],
    "^It makes .*that you need": lambda s, a, b: (
        makes(s, a) and not b.move.melds and s.numbers == [len(a.table), goal(a)]
    ),
    "need only the": lambda s, a, b: set(s.cards) == set(a.winners()) and not b.winners(),
    "need only one more": lambda s, a, b: s.numbers == [len(a.winners())] and not b.winners(),
    "cards to win with": lambda s, a, b: more(s, len(a.winners()), len(b.winners())),
    "you already hold": lambda s, a, b: (
        s.cards == [b.move.card]
        and a.melded() > b.melded()
        and any(
            s.names(meld) and a.holds(*meld) and not b.holds(*meld)
            for meld in ((b.move.card, *pair) for pair in threes(b.move.card, a.identical))
        )
    ),
    "^It goes with none": lambda s, a, b: a.alone() and split_by(b, a, s.cards[0], s.cards[-1]),
    "to hope for": lambda s, a, b: (
        more(s, len(a.outs()), len(b.outs())) and (not s.cards or split_by(b, a, s.cards[0], s.cards[-1]))
    ),
    "may still join them|a third may still come": lambda s, a, b: (
        (cards := (s.cards * 3)[:3])[0] == b.move.card
        and a.holds(*cards[:2])
        and a.live[cards[2]]
        and oracle.is_meld(cards, a.identical)
        and not (a.move.card and any(a.waiting(a.move.card, card) for card in a.hand))
    ),
    "only swap": lambda s, a, b: s.cards == [b.move.card] == [a.deal.position.centre] and a.holds(b.move.card),
    "^Only then can": lambda s, a, b: (
        s.cards[0] in set(a.outs(s.numbers[0])) - set(b.outs(s.numbers[0]))
        and len(a.outs(s.numbers[0])) > len(b.outs(s.numbers[0]))
        and s.numbers[1] == goal(a)
    ),
    "to build on": lambda s, a, b: more(s, a.pairs(), b.pairs()),
    "^To win with . more": lambda s, a, b: more(s, a.ways_to_win(s.numbers[0]), b.ways_to_win(s.numbers[0])),
    "^Of the .* that you need": lambda s, a, b: more(s, a.melded(), b.melded()) and s.numbers[0] == goal(a),
    "can still make a group": lambda s, a, b: (
        s.cards == [b.move.card, a.move.card] and more(s, b.ways_given_up(), a.ways_given_up())
    ),
    "can no longer be": lambda s, a, b: (
        s.cards == [a.move.card, b.move.card] and b.ways_given_up() and not a.ways_given_up()
    ),
    "spare": lambda s, a, b: s.cards[0] in a.spare() and not b.spare(),
    "to discard later|next discard from": lambda s, a, b: more(s, len(a.hand), len(b.hand)),
    "next in line": lambda s, a, b: a.offered(a.seat) and a.deal.view(a.seat).lays() and not b.offered(a.seat),
    "could then pay more": lambda s, a, b: a.rules.stakes == "pay_cards" and more(s, a.pay(), b.pay()),
    "you could be forced": lambda s, a, b: (
        s.cards[0] in set(b.exposed()) - set(a.exposed()) and len(a.exposed()) < len(b.exposed())
    ),
    "take it anyway": lambda s, a, b: b.after.position.phase is Phase.ASK and a.move.kind == "take",
    "would win the deal for|could win with": lambda s, a, b: wins_with(s, b) and not a.fits(s.seat),
    "would fit": lambda s, a, b: b.fits(s.seat) and b.offered(s.seat) == s.cards[0] and not a.fits(s.seat),
    "that you gave|a second may help": lambda s, a, b: (
        s.cards[0] == b.offered(s.seat)
        and s.cards[-1] == a.deal.gifts[a.seat] in a.deal.hands[s.seat]
        and s.seat == a.following
        and a.waiting(s.cards[0], s.cards[-1])
        and not (a.offered(s.seat) and a.waiting(a.offered(s.seat), s.cards[-1]))
    ),
    "did not want|let it go before": lambda s, a, b: (
        s.cards[0] == a.offered(s.seat)
        and s.cards[-1] in let_go(s.seat, a)
        and (len(s.cards) == 1 or a.thirds(*s.cards))
        and s.cards[-1] != b.offered(s.seat)
        and not a.thirds(s.cards[-1], b.offered(s.seat))
    ),
    "could then lay": lambda s, a, b: (
        s.cards[1] == b.offered(s.seat) and s.cards[0] in b.links(s.seat) and not a.links(s.seat) and not a.fits(s.seat)
    ),
    "less likely to use": lambda s, a, b: (
        s.cards == [a.offered(s.seat), b.offered(s.seat)] and a.ways_to_serve(s.seat) < b.ways_to_serve(s.seat)
    ),
    "might be able to lay": lambda s, a, b: (
        (b.offered(s.seat), a.offered(s.seat)) == (s.cards[0], None) and b.ways_to_serve(s.seat)
    ),
    "^It would bring": lambda s, a, b: (
        b.move.seat == s.seat != a.move.seat
        and s.numbers == [min(len(cards_of(take.melds)) for take in b.after.legal_moves()), goal(a)]
    ),
    "^That can make": lambda s, a, b: a.move.seat == s.seat != b.move.seat and (s.numbers or [1]) == [hand_of(s, a)],
    "and so to throw away": lambda s, a, b: (
        a.offered(s.seat) == s.cards[0] and a.fits(s.seat) and hand_of(s, a) and not b.fits(s.seat)
    ),
    "play for a draw": lambda s, a, b: (
        (s.numbers or [0]) == [a.deal.position.stock_count] and not a.move.card and b.move.card
    ),
    "fewest cards in hand may win": lambda s, a, b: a.rules.fewest_wins and fewer(s, len(a.hand), len(b.hand)),
    "fewest cards win it": lambda s, a, b: a.after.position.events[-1][:2] == ("fewest", a.seat) and not b.after.winner,
    # A close choice names the other move. That it is close is Expert's estimate, and is tested apart.
    "either way": lambda s, a, b: wins_with(s, a) and wins_with(s, b),
    "close: forcing": lambda s, a, b: b.move.seat == s.seat,
    "close: passing": lambda s, a, b: makes(s, a) and b.move.kind == "pass",
    "close: like the": lambda s, a, b: s.cards == [b.move.card] and a.alone() and b.alone(),
    "close: letting": lambda s, a, b: b.move.kind in ("pass", "allow"),
    "close: taking": lambda s, a, b: b.move.melds and not a.move.melds,
    "close: the": lambda s, a, b: s.cards == [b.move.card] != [a.move.card],
    "which cards you lay": lambda s, a, b: a.move.card == b.move.card and sorted(a.table) != sorted(b.table),
}


def laid_only_by(one, other):
    return sorted(without(one.table, other.table))


# The sentences before the fact: each must speak of a part in which the moves differ.
DIFFERENCES = {
    "^Go out": lambda s, a, b: went_out(a) and s.cards == [a.deal.position.centre],
    "^(Give|Discard) the .*, not": lambda s, a, b: s.cards == [a.move.card, b.move.card] != s.cards[::-1],
    "^(Give|Discard) the [^,]*$": lambda s, a, b: s.cards == [a.move.card],
    "^Take the": lambda s, a, b: (
        s.cards == [a.deal.position.centre, a.move.card]
        and a.deal.position.phase is not Phase.FORCED
        and s.seat in (None, b.move.seat)
    ),
    "^Lay .*, not the": lambda s, a, b: sorted(s.cards) == sorted(laid_only_by(a, b) + laid_only_by(b, a)),
    "^Lay .* as well": lambda s, a, b: sorted(s.cards) == laid_only_by(a, b) != [],
    "^Keep the": lambda s, a, b: not without(s.cards, laid_only_by(b, a)) and not without(s.cards, a.hand),
    "^Force the": lambda s, a, b: a.move.seat == s.seat != b.move.seat,
    "^Let the": lambda s, a, b: s.seat in (None, b.move.seat) and a.move.kind in ("pass", "allow"),
    "^Pass, rather": lambda s, a, b: a.move.kind == "pass" and s.cards[1] == b.move.card,
    "^Pass the": lambda s, a, b: a.move.kind == "pass",
    "as shown": lambda s, a, b: broken(a.deal.position.tables[a.seat], a.move.melds),
    "^You may still be forced": lambda s, a, b: play(a.after, f"force {a.seat}").position.phase is Phase.FORCED,
}
