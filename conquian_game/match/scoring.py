"""The tour's scoring: what a deal scores with given pictures. It changes neither the cards nor what is legal."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from conquian_game.match.played import Played
from conquian_game.rules.cards import Card, Meld, cards_of, rank, suit
from conquian_game.rules.melds import bag_of, splits
from conquian_game.rules.view import View

DOUBLES = 0  # in place of points: the scorer doubles the deal, once
LONG_RUN = 5
ROCKET = 4  # the fewest cards from the hand in one take, for "cohete"
SOTA = 10


class Scorer(NamedTuple):
    """A Scorer is one cause of points."""

    points: int  # for each time
    times: Callable[[Played], list[Meld]]  # the cards behind each time that it scores


class ScoreLine(NamedTuple):
    """A ScoreLine is one line of a deal's tally."""

    cause: str  # a key of SCORERS
    times: int
    points: int  # what the line adds; negative for a condition
    cards: tuple[Card, ...]


def _once(happened: object) -> list[Meld]:
    return [()] if happened else []


def _of_every_suit(play: Played) -> list[Meld]:
    return [meld for meld in play.sets() if len(set(map(suit, meld))) == 4]


ALWAYS = {
    "cards": Scorer(10, Played.laid),
    "out": Scorer(100, lambda play: _once(play.went_out)),
}
# In the order of the board's squares.
PICTURES = {
    "corona": Scorer(20, lambda play: play.laid(lambda card: rank(card) >= SOTA)),
    "sandia": Scorer(50, Played.sets),
    "alacran": Scorer(80, Played.forces_made),
    "escalera": Scorer(DOUBLES, lambda play: play.runs(LONG_RUN)),
    "tijeras": Scorer(100, Played.cortes),
    "sol": Scorer(30, lambda play: play.laid(lambda card: suit(card) == "o")),
    "tortuga": Scorer(DOUBLES, lambda play: play.refusals()[:1] if play.went_out else []),
    "nopal": Scorer(100, Played.forces_borne),
    "campana": Scorer(40, Played.cast_offs_taken),
    "paraguas": Scorer(20, lambda play: play.laid() if play.is_over and not play.went_out else []),
    "cofre": Scorer(20, lambda play: play.laid(lambda card: rank(card) in (1, 3, 5, 7))),
    "machete": Scorer(30, lambda play: play.laid(lambda card: suit(card) == "e")),
    "cohete": Scorer(120, lambda play: play.takes(ROCKET)),
    "regalo": Scorer(100, lambda play: play.laid(lambda card: card == play.view.got)[:1]),
    "mano": Scorer(120, lambda play: _once(play.emptied_the_hand)),
    "corazon": Scorer(DOUBLES, _of_every_suit),
}
# A host posts one.
CONDITIONS = {
    "no-sets": Scorer(-30, Played.sets),
    "no-courts": Scorer(-10, lambda play: play.laid(lambda card: rank(card) >= SOTA)),
    "no-leftovers": Scorer(-20, lambda play: play.held() if play.is_over else []),
}
SCORERS = ALWAYS | PICTURES | CONDITIONS


def score_lines(view: View, causes: Sequence[str]) -> list[ScoreLine]:
    """Returns what the seat has scored in the deal so far, with these pictures and conditions.

    The table is split in the way that scores most, so nobody loses points by how they happened to lay it.
    """
    tables = splits(bag_of(cards_of(view.table)), view.position.rules.identical_sets)
    in_order = sorted((*ALWAYS, *causes), key=_turn)
    return max((_lines(Played(view, melds), in_order) for melds in (view.table, *tables)), key=total)


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.points for line in lines)


def _turn(cause: str) -> tuple[bool, bool]:
    """Returns a key that puts what adds first, then what takes away, then what doubles."""
    return SCORERS[cause].points == DOUBLES, SCORERS[cause].points < 0


def _lines(play: Played, causes: Sequence[str]) -> list[ScoreLine]:
    lines: list[ScoreLine] = []
    for cause in causes:
        points, find = SCORERS[cause]
        if groups := find(play):
            so_far = total(lines)
            if points == DOUBLES:
                lines.append(ScoreLine(cause, 1, so_far, groups[0]))
            else:  # no deal scores less than nothing
                lines.append(ScoreLine(cause, len(groups), max(-so_far, points * len(groups)), cards_of(tuple(groups))))
    return lines
