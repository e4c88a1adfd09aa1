"""The file of a finished deal."""

from pathlib import Path

from conquian_game.match.match import Setup
from conquian_game.match.records import Record
from conquian_game.store import documents
from conquian_game.store.codec import check_ledger, decode, encode, replayed
from conquian_game.store.migrations import Fields
from conquian_game.store.problems import require


def dump_record(record: Record) -> bytes:
    return documents.dump("deal", encode(record))


def read_record(path: Path | str) -> Record:
    """Returns the record in a file. Raises BadFile if the file is bad, and leaves it as it is."""
    return documents.read(Path(path), "deal", build_record)


def read_setup(path: Path) -> Setup:
    """Returns only the setup from a record's file. Raises BadFile."""
    setup: Setup = documents.read(path, "deal", lambda fields: decode(Setup, fields.get("setup"), "setup"))
    return setup


def build_record(fields: Fields) -> Record:
    record: Record = decode(Record, fields)
    end = replayed(record.setup, record.deck, record.dealer, record.moves)[-1]
    require(end.to_move is None, "moves")
    require(end.winner == record.winner, "winner")
    check_ledger(record.setup, record.ledger, "ledger")
    return record
