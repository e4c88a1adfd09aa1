"""Estimates a player's chance of going out, by counting the sampled futures in which their cards do so.

A future says which cards reach the player in time. A set of futures is an integer with a bit for each, so `&` and `|`
follow thousands at once. Every hand meets the same futures, which makes small differences between hands show.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import TypeAlias

from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK, Card, Meld, suit
from conquian_game.rules.shapes import completions, near, partners, short_melds

Futures: TypeAlias = int
Comes: TypeAlias = Callable[[Card, int], Futures]  # gives the futures in which that many copies of a card come
# A possible meld: its cards (a bit for each held one, then each awaited one), its size, and the futures that make it.
Plan: TypeAlias = tuple[int, int, Futures]

HORIZONS = (5, 13, 36)  # how many more cards the player is offered; each horizon has its own stretch of bits
SAMPLES = 2048  # futures for each horizon
_DIGITS = 6
_STRETCH = (1 << SAMPLES) - 1
_EVERY = (1 << SAMPLES * len(HORIZONS)) - 1
_BIT = {card: 1 << at for at, card in enumerate(PACK)}

_chance = Random(0)
_LOTS = {card: [_chance.getrandbits(SAMPLES) for _ in range(_DIGITS)] for card in PACK}
_LATER = {card: _chance.getrandbits(SAMPLES * len(HORIZONS)) for card in PACK}


@lru_cache(maxsize=1024)
def _below(card: Card, level: int) -> Futures:
    """Returns the futures in which this card's random number, of `_DIGITS` bits, is below `level`."""
    futures = 0
    for at, digit in enumerate(_LOTS[card]):
        futures = futures | digit if level >> at & 1 else futures & digit
    return _STRETCH if level >> _DIGITS else futures


def arriving(card: Card, chances: list[float]) -> Futures:
    """Returns the futures in which the card comes, given its chance at each horizon."""
    return sum(_below(card, round(chance * 2**_DIGITS)) << at * SAMPLES for at, chance in enumerate(chances))


def shares(futures: Futures) -> list[float]:
    return [(futures >> at * SAMPLES & _STRETCH).bit_count() / SAMPLES for at in range(len(HORIZONS))]


def going_out(holding: Holding, goal: int, comes: Comes) -> Futures:
    """Returns the futures in which `goal` cards can be melded, including all those already laid."""
    count, laid = len(holding.laid + holding.hand), len(holding.laid)
    # The plans are grouped by the first held card that they use. The last group uses none.
    starting: list[list[Plan]] = [[] for _ in range(count + 1)]
    wanted = [0] * (count + 1)  # for each group, the cards that still matter to it and the later groups
    for plan in _plans(holding, comes):
        at = min(count, (plan[0] & -plan[0]).bit_length() - 1)
        starting[at].append(plan)
        wanted[at] |= plan[0]
    for at in reversed(range(count)):
        wanted[at] |= wanted[at + 1] | (at < laid) << at
    table, known = (1 << laid) - 1, dict[tuple[int, int, int], Futures]()

    def finish(at: int, used: int, need: int) -> Futures:
        """Returns the futures that meld `need` more cards, when the held cards before `at` are already decided."""
        while at < count and (used >> at & 1 or (at >= laid and not starting[at])):
            at += 1
        key = at, used & wanted[at], need
        futures = known.get(key)
        if futures is None:
            futures = finish(at + 1, used, need) if laid <= at < count else 0
            for cards, size, coming in starting[at]:
                if cards & used:
                    continue
                if size == need:
                    if (used | cards) & table == table:
                        futures |= coming
                elif size + 3 <= need and at < count and (rest := finish(at + 1, used | cards, need - size)):
                    futures |= coming & rest
            known[key] = futures
        return futures

    futures = finish(0, 0, goal)
    # `finish` refers to itself, so these would otherwise wait for the garbage collector.
    known.clear()
    starting.clear()
    return futures


def _takeable(own: Meld, identical: bool, comes: Comes) -> dict[Card, Futures]:
    """Returns the futures in which each card can be taken: it comes, and two cards to meld it with are there."""
    thirds = completions(identical)
    got = {card: futures for card in near(own, identical) if (futures := comes(card, 1))}
    newest = list(got)
    for step in range(2):
        opened: dict[Card, Futures] = {}
        for card in newest:
            for other in got if step else own:
                if step and suit(card) != suit(other):
                    continue  # that far ahead, only a growing run is worth following
                for third in thirds.get((card, other), ()):
                    if third not in got and card != other:
                        opened[third] = opened.get(third, 0) | (got[card] & got[other] if step else got[card])
        newest = [card for card in opened if comes(card, 1)]
        got |= {card: opened[card] & comes(card, 1) & _LATER[card] for card in newest}
    return got


def _plans(holding: Holding, comes: Comes) -> Iterator[Plan]:
    own = holding.laid + holding.hand
    got = _takeable(own, holding.identical, comes)
    awaited = {card: 1 << at for at, card in enumerate(got, len(own))}
    held: dict[Card, list[int]] = {}
    for at, card in enumerate(own):
        held.setdefault(card, []).append(1 << at)
    have, may_come = sum(map(_BIT.__getitem__, held)), sum(map(_BIT.__getitem__, got))

    def ways(meld: Meld, second_copy: Card = "") -> Iterator[Plan]:
        cards = 0
        futures = _EVERY
        choices = []
        for card in meld:
            if card == second_copy or card not in held:
                cards |= awaited[card]
                futures = got[card] if futures is _EVERY else futures & got[card]
            elif len(held[card]) == 1:
                cards |= held[card][0]
            else:
                choices.append(held[card])
        for chosen in product(*choices):
            yield cards | sum(chosen), len(meld), futures

    def needed_elsewhere(card: Card, meld: Meld) -> bool:
        return any(
            len(held.get(first, ())) > (first in meld) and len(held.get(second, ())) > (second in meld)
            for first, second in partners(holding.identical)[card]
        )

    out_of_reach = ~(have | may_come)
    for family in _families(holding.identical):
        for bits, most_missing, meld in family:
            if bits & out_of_reach:
                break
            missing = (bits & ~have).bit_count()
            if missing <= most_missing:
                yield from ways(meld)
            if missing <= 1 and bits & have & may_come:  # this happens only with several packs
                for card in meld:
                    if card in held and card in got and needed_elsewhere(card, meld):
                        yield from ways(meld, card)
    for card, copies in held.items() if holding.identical else ():
        for size in (3, 4, 5):
            if size <= len(copies):
                yield sum(copies[:size]), size, _EVERY
            for used in range(2, min(size - 1, len(copies)) + 1) if card in got else ():
                yield sum(copies[:used]) | awaited[card], size, got[card] & comes(card, size - used)


@cache
def _families(identical: bool) -> list[list[tuple[int, int, Meld]]]:
    """Returns the melds of distinct cards, grouped by their first three, each as (bits, most missing, cards)."""
    groups: dict[int, list[tuple[int, int, Meld]]] = {}
    for meld in short_melds(identical):
        if meld[0] != meld[1]:
            # Three missing cards are a long shot, allowed only for a run that grows from two cards or from its end.
            most_missing = 3 if len(meld) != 4 and suit(meld[0]) == suit(meld[1]) else 2
            bits = [_BIT[card] for card in meld]
            groups.setdefault(sum(bits[:3]), []).append((sum(bits), most_missing, meld))
    return list(groups.values())
