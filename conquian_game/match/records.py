"""A finished deal, complete in itself: for the history, replays and bug reports."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from conquian_game.match import documents
from conquian_game.match.codec import check_ledger, decode, encode, replayed
from conquian_game.match.match import Match, Setup
from conquian_game.match.problems import BadFile, require
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.stakes import Ledger

__all__ = ["BadFile", "Record", "dump_record", "read_record"]


@dataclass(frozen=True)
class Record:
    finished_at: datetime
    setup: Setup
    number: int | None
    dealer: int
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    winner: int | None
    ledger: Ledger  # of the match, after this deal
    helped: bool = False
    practice: bool = False

    @classmethod
    def of(cls, match: Match, finished_at: datetime | None = None) -> "Record":
        """The finished deal on the table."""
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
        """The deal before each move, and at its end."""
        return replayed(self.setup, self.deck, self.dealer, self.moves)


def dump_record(record: Record) -> bytes:
    return documents.dump("deal", encode(record))


def read_record(path: Path | str) -> Record:
    """Raises BadFile, and leaves the file as it is."""
    return documents.read(Path(path), "deal", _build)


def _build(data: dict[str, Any]) -> Record:
    record: Record = decode(Record, data)
    end = record.history()[-1]
    require(end.to_move is None, "moves")
    require(end.winner == record.winner, "winner")
    check_ledger(record.setup, record.ledger, "ledger")
    return record
