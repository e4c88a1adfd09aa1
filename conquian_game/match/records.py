"""A finished deal, complete in itself: for the history, replays and bug reports."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

from conquian_game.match.match import Match, Result, Setup
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.stakes import Ledger

_RECORD_ID = re.compile(r"(.+)-(\d{4,5})-[0-9a-f]{8}")


@dataclass(frozen=True)
class Record:
    finished_at: datetime
    setup: Setup
    number: int | None
    dealer: int
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    winner: int | None
    ledger: Ledger  # the match's ledger after this deal
    helped: bool = False
    practice: bool = False

    @classmethod
    def of(cls, match: Match, finished_at: datetime | None = None) -> "Record":
        """Returns the record of the match's current deal, which must be over."""
        if match.deal.to_move is not None:
            raise ValueError("the deal is not over")
        return cls(
            finished_at or datetime.now().astimezone(),
            match.setup,
            match.number,
            match.dealer,
            match.deck,
            tuple(match.moves),
            match.deal.winner,
            match.ledger,
            match.helped,
            match.practice,
        )

    def history(self) -> list[Deal]:
        """Returns the deal as it was before each move, and at its end."""
        return list(accumulate(self.moves, Deal.play, initial=Deal.start(self.setup.rules, self.deck, self.dealer)))


def origin_of(record_id: str) -> tuple[str, int]:
    """Returns the id of the record's match and which deal it was, from 1. A renamed record is a match by itself."""
    parts = _RECORD_ID.fullmatch(record_id)
    return (parts[1], max(1, int(parts[2]))) if parts else (record_id, 1)


def match_after(id: str, records: Mapping[int, Record]) -> Match:
    """Rebuilds a match as it stood just after its last recorded deal. `records` is keyed by deal, counting from 1.

    A deal whose record is lost counts as tablas, so that the others keep their numbers.
    """
    first, last = records[min(records)], records[max(records)]
    results: list[Result] = []
    for number in range(1, max(records) + 1):
        if record := records.get(number):
            points = record.setup.points_for(record.history()[-1]) if record.setup.visit else 0
            results.append(Result(record.number, record.winner, record.ledger, points))
        else:
            results.append(Result(None, None, results[-1].ledger if results else Ledger((0,) * len(last.setup.seats))))
    return Match(
        last.setup,
        last.deck,
        last.dealer,
        last.number,
        list(last.moves),
        results,
        id=id,
        practice=last.practice,
        helped=last.helped,
        begun_at=first.finished_at,
    )
