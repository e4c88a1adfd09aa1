"""The tour's scoring: what a deal scores with given pictures. It changes neither the cards nor what is legal."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from conquian_game.match.played import Played
from conquian_game.rules.cards import SUITS, Card, Meld, cards_of, rank, suit
from conquian_game.rules.melds import bag_of, splits
from conquian_game.rules.view import View

SOTA = 10


class Scorer(NamedTuple):
    """A Scorer is one cause of points."""

    points: int  # for each time
    times: Callable[[Played], list[Meld]]  # the cards behind each time that it scores
    doubles: Callable[[Played], list[Meld]] | None = None  # the cards, if any, for which it doubles the whole deal


class Condition(NamedTuple):
    """A Condition is a host's house rule: some laid cards score nothing, nor does a meld that has only such cards."""

    strikes: Callable[[Played], list[Meld]]
    voids: tuple[str, ...]  # the pictures that can then never score


class ScoreLine(NamedTuple):
    """A ScoreLine is one line of a deal's tally."""

    cause: str  # a key of SCORERS or CONDITIONS
    times: int  # the line is this many equal parts
    points: int  # what the line adds; 0 for a condition, whose cards are those that it struck out
    cards: tuple[Card, ...]
    doubles: bool = False  # the line doubles, so its points are those of all the lines above


def _once(happened: object) -> list[Meld]:
    return [()] if happened else []


def _with_the_gift(play: Played) -> list[Meld]:
    meld = next((meld for meld in play.melds if play.view.got in meld), ())
    return [(card,) for card in meld if card not in play.struck]


def _suits(play: Played) -> list[Meld]:
    """Returns one card of each suit that is laid."""
    return list({suit(card): (card,) for (card,) in play.laid()}.values())


def _out_with_every_suit(play: Played) -> list[Meld]:
    suits = _suits(play)
    return [cards_of(tuple(suits))] if play.went_out and len(suits) == len(SUITS) else []


ALWAYS = {
    "cards": Scorer(10, Played.laid),
    "out": Scorer(100, lambda play: _once(play.went_out)),
}
# In the order of the board's squares.
PICTURES = {
    "corona": Scorer(110, lambda play: play.laid(lambda card: rank(card) > SOTA)),
    "sandia": Scorer(90, Played.sets),
    "alacran": Scorer(250, Played.stings),
    "escalera": Scorer(100, lambda play: play.runs(4), doubles=lambda play: play.runs(5)),
    "tijeras": Scorer(60, Played.takes_into_melds, doubles=Played.cortes),
    "sol": Scorer(60, lambda play: play.laid(lambda card: suit(card) == "o")),
    "tortuga": Scorer(400, lambda play: play.refusals()[:1] if play.went_out else []),
    "nopal": Scorer(300, Played.forces_borne),
    "campana": Scorer(120, lambda play: [take for take in play.takes() if len(take) == 1]),
    "paraguas": Scorer(30, lambda play: play.laid() if play.is_over and not play.went_out else []),
    "cofre": Scorer(80, lambda play: play.laid(lambda card: rank(card) in (1, 7))),
    "machete": Scorer(60, lambda play: play.laid(lambda card: suit(card) == "e")),
    "cohete": Scorer(150, lambda play: play.takes(3), doubles=lambda play: play.takes(5)),
    "regalo": Scorer(80, _with_the_gift),
    "mano": Scorer(150, lambda play: play.takes_leaving(1)),
    "corazon": Scorer(90, lambda play: _suits(play)[2:], doubles=_out_with_every_suit),
}
SCORERS = ALWAYS | PICTURES
CONDITIONS = {
    "no-courts": Condition(lambda play: play.laid(lambda card: rank(card) >= SOTA), ("corona",)),
    "no-oros": Condition(PICTURES["sol"].times, ("sol",)),
    "no-runs": Condition(lambda play: play.runs(3), ("escalera",)),
}


def score_lines(view: View, causes: Sequence[str]) -> list[ScoreLine]:
    """Returns what the seat has scored in the deal so far, with these pictures and conditions.

    The table is split in the way that scores most, so nobody loses points by how they happened to lay it.
    """
    tables = splits(bag_of(cards_of(view.table)), view.position.rules.identical_sets)
    return max((_lines(Played(view, melds), causes) for melds in (view.table, *tables)), key=total)


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.points for line in lines)


def is_void(picture: str, condition: str) -> bool:
    """Returns whether the picture can never score under this condition, which may be empty."""
    return bool(condition) and picture in CONDITIONS[condition].voids


def _lines(play: Played, causes: Sequence[str]) -> list[ScoreLine]:
    """Returns what a condition strikes out, then what adds, then what doubles."""
    lines = []
    for cause in causes:
        if cause in CONDITIONS and (struck := cards_of(tuple(CONDITIONS[cause].strikes(play)))):
            play = play._replace(struck=struck)
            lines.append(ScoreLine(cause, 1, 0, struck))
    scorers = {cause: SCORERS[cause] for cause in (*ALWAYS, *causes) if cause in SCORERS}
    for cause, scorer in scorers.items():
        if times := scorer.times(play):
            lines.append(ScoreLine(cause, len(times), scorer.points * len(times), cards_of(tuple(times))))
    for cause, scorer in scorers.items():
        if scorer.doubles and (times := scorer.doubles(play)):
            lines.append(ScoreLine(cause, 1, total(lines), times[0], doubles=True))
    return lines
