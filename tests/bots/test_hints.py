"""Each sentence is read as a player would read it, and checked against the real deal by brute force."""

import pickle
import re
from collections import Counter
from dataclasses import replace

import pytest

from conquian_game import IllegalMove, Move, make_bot
from conquian_game.bots.hints import Why, explain, hint
from conquian_game.rules.cards import PACK, cards_of, without
from conquian_game.rules.position import Phase
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text
from tests.bots.samples import TABLES, choices, played, stock_of
from tests.rules import oracle
from tests.rules.stacking import play, position

NAMES = Names([f"Guadalupe{seat}" for seat in range(12)], "spanish")
RANKS = {"ace": "1", "sota": "10", "caballo": "11", "rey": "12"}


class Facts:
    """A move and its position. `cards`, `count` and `named` are what the sentence mentions, in its order."""

    def __init__(self, deal, move, text):
        self.deal, self.move, self.position, self.rules = deal, move, deal.position, deal.position.rules
        self.seat, self.centre = deal.to_move, deal.position.centre
        self.following = (self.seat + 1) % self.rules.players
        self.takes = [take for take in deal.legal_moves() if take.kind == "take"]
        self.live = Counter([*stock_of(deal), *sum(deal.hands, ())]) - Counter(deal.hands[self.seat])
        events = [event for event in self.position.events if event.seat == self.following]
        shown = [card for event in events for card in ([event.card] if event.kind == "discarded" else event.laid)]
        if deal.gifts[self.seat] not in shown:
            self.live -= Counter([deal.gifts[self.seat]])
        text = re.sub(rf"\b({'|'.join(RANKS)})\b", lambda named: RANKS[named[0]], text)
        card = r"(\d+)(?: and (\d+))? of ([oceb])(?:ros|opas|spadas|astos)"
        self.cards = [rank + suit for *ranks, suit in re.findall(card, text) for rank in ranks if rank]
        self.named = int(found[1]) if (found := re.search(r"Guadalupe(\d+)", text)) else None
        self.count = int(found[0]) if (found := re.search(r"\b\d+\b", re.sub(card, "", text))) else None

    def melds(self, cards):
        return bool(oracle.splits(cards, self.rules.identical_sets))

    def table(self, seat):
        return cards_of(self.position.tables[seat])

    def kept(self, move=None):
        """The hand and the table, after the move if one is given."""
        hand, table = self.deal.hands[self.seat], self.table(self.seat)
        if move and move.melds:
            hand, table = without((*hand, *table, self.centre), cards_of(move.melds)), cards_of(move.melds)
        return without(hand, [move and move.card]), table

    def in_a_three(self, card, cards):
        kin = [other for other in cards if other[-1] == card[-1] or other[:-1] == card[:-1]]
        pairs = ((first, second) for at, first in enumerate(kin) for second in kin[:at])
        return any(oracle.is_meld((card, *pair), self.rules.identical_sets) for pair in pairs)

    def fitting(self, cards):
        return sum(n for card, n in self.live.items() if self.in_a_three(card, cards) and self.melds((*cards, card)))

    def winners(self, move=None):
        return self.fitting(sum(self.kept(move), ()))

    def usable(self, move=None):
        hand, table = self.kept(move)
        near = [card for card in self.live if self.in_a_three(card, hand + table)]
        if not table:
            return sum(self.live[card] for card in near)
        return sum(self.live[card] for card in near if oracle.lays(table, hand, card, self.rules.identical_sets))

    def useless(self, move):
        own = sum(self.kept(move), ())
        return not any(self.in_a_three(move.card, (*own, *card.split())) for card in ["", *self.live])

    def puts_out(self, seat, card):
        return not self.deal.hands[seat] and self.melds((*self.table(seat), card))

    def can_force(self):
        return Move("force", seat=self.named) in self.deal.legal_moves()

    def offered_next(self):
        deal = self.deal
        while deal.position.phase is Phase.ASK:
            deal = play(deal, "allow")
        return deal.to_move == self.seat and deal.position.centre == self.centre and deal.view(self.seat).lays()


CLAIMS = {
    "not part of any meld": lambda f: f.useless(f.move),
    "no other gift keeps more": lambda f: f.count == f.usable(f.move) == max(map(f.usable, f.deal.legal_moves())),
    "still melds with": lambda f: f.count == f.usable(f.move),
    "and go out": lambda f: f.deal.play(f.move).winner == f.seat and f.cards == [f.centre],
    "which would put": lambda f: (
        f.named == f.following
        and f.cards[1] in f.kept(f.move)[0]
        and f.puts_out(f.named, f.cards[1])
        and not f.puts_out(f.named, f.cards[0])
    ),
    r"then the .* puts you out": lambda f: all(
        f.live[card] and f.melds((*sum(f.kept(f.move), ()), card)) for card in f.cards[1:]
    ),
    r"then (any of )?\d+ live": lambda f: f.count == f.winners(f.move),
    "fewer cards can be forced": lambda f: (
        f.rules.forcing
        and any(
            len(cards_of(take.melds)) > len(cards_of(f.move.melds))
            and f.fitting(cards_of(take.melds)) > f.fitting(cards_of(f.move.melds))
            for take in f.takes
        )
    ),
    "risk being forced": lambda f: Move("force", seat=f.named) in play(f.deal.play(f.move), "pass").legal_moves(),
    "melds? them": lambda f: (
        len(f.cards) == 3
        and not without(f.cards[1:], f.kept(f.move)[0])
        and f.count == sum(f.live[card] for card in PACK if f.in_a_three(card, f.cards[1:])) > 0
    ),
    "no single live card": lambda f: f.useless(f.move),
    "on your table to go out": lambda f: f.count + len(cards_of(f.move.melds)) == f.rules.hand + 1,
    "no way to lay": lambda f: not f.takes and f.cards == [f.centre],
    "you cannot lay it": lambda f: not f.takes and f.can_force() and f.count == len(f.table(f.named)) + 1,
    "ends in tablas": lambda f: (f.deal.play(f.move).to_move, f.deal.play(f.move).winner) == (None, None),
    "fewest cards win it": lambda f: f.deal.play(f.move).position.events[-1][:2] == ("fewest", f.seat),
    "any card you could discard": lambda f: f.takes and all(f.puts_out(f.named, take.card) for take in f.takes),
    "you out now": lambda f: f.count == f.winners() > max(map(f.winners, f.takes)),
    r"you can use \d+ live cards? now": lambda f: f.count == f.usable() > max(map(f.usable, f.takes)),
    "oblige you to offer": lambda f: f.takes and all(f.deal.play(take).to_move == f.named for take in f.takes),
    "may yet meld": lambda f: f.takes and not any(map(f.useless, f.takes)),
    "keep your hand as it is": lambda f: f.count == f.usable(),
    "puts that player out": lambda f: f.puts_out(f.named, f.centre),
    "did not want": lambda f: f.deal.hands[f.named] and ("passed", f.named) in [e[:2] for e in f.position.events[-4:]],
    "in that hand": lambda f: len(f.deal.hands[f.named]) == (f.count or 1),
    "forcing the .* would put": lambda f: f.can_force() and f.puts_out(f.named, f.centre),
    "next in line": lambda f: f.offered_next(),
    "Allow the pass: forcing would give": lambda f: f.can_force() and f.count == len(f.table(f.named)) + 1,
}
VERBS = {"cambio": "Give", "take": "Take", "pass": "Pass", "force": "Force", "allow": "Allow"}
LAST = position("| 1b 2b", "", centre="3b", turned=False)
RARE = [
    position("1o-2o-3o | 1b 2b", "", centre="3b", turned=False, stock=0, fewest_wins=True),
    replace(LAST, position=LAST.position._replace(stock_count=0, dead=LAST.stock)),
    position("| 1b 2b 5o 12e 12b 7e 10e 4e", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="3b"),
    position("1b-2b-3b-4b 12o-12c-12e | 5o", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="5b"),
    play(position("1o-2o-3o-4o 5c-6c-7c-10c |", "", centre="5o"), "pass"),
    play(position("1o-2o-3o |", "| 4c 4e", centre="4o"), "pass"),
]


def test_every_sentence_is_true_and_short():
    deals = [deal for rules in TABLES for deal in choices(rules, 12)[: 150 if rules.packs == 1 else 70]]
    deals += [deal for number in range(12, 40) for deal in list(played(TABLES[0], number))[-3:-1]]
    reasons = set()
    for at, deal in enumerate(deals + RARE):
        moves = deal.legal_moves()
        for move in moves if deal in RARE else {moves[at % len(moves)], moves[-1]}:
            told = explain(deal.view(deal.to_move), move)
            text = hint_text(told, NAMES)
            facts = Facts(deal, move, text)
            (claim,) = (claim for words, claim in CLAIMS.items() if re.search(words, text))
            assert claim(facts), (text, move, deal.hands, deal.position)
            assert text.startswith(VERBS[move.kind]) and len(text) <= 120, text
            assert not move.card or facts.cards[0] == move.card
            assert move.seat in (None, facts.named)
            reasons.add(told.why)
    assert reasons == set(Why)


def test_the_hint_is_experts_move():
    for deal in choices(TABLES[0], 12)[:15]:
        view = deal.view(deal.to_move)
        assert pickle.loads(pickle.dumps(hint(view, 1))).move == make_bot("expert", 1).choose(view)


def test_an_illegal_move_has_no_explanation():
    with pytest.raises(IllegalMove):
        explain(LAST.view(0), Move.parse("allow"))
