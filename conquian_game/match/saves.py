"""The file of an unfinished match. Its name is the match's id."""

from datetime import datetime
from pathlib import Path
from typing import Any

from conquian_game.match import documents
from conquian_game.match.codec import check_ledger, decode_fields, encode, field_types, replayed
from conquian_game.match.match import Match, Result
from conquian_game.match.problems import require
from conquian_game.rules.stakes import settle


def dump_match(match: Match, saved_at: datetime) -> bytes:
    fields = {"saved_at": encode(saved_at)} | encode(match)
    del fields["id"]
    return documents.dump("match", fields)


def read_match(path: Path) -> tuple[Match, datetime]:
    """The match, and when it was saved. Raises BadFile."""
    return documents.read(path, "match", lambda data: _build(data, path.stem))


def _build(data: dict[str, Any], id: str) -> tuple[Match, datetime]:
    data = {"past_orders": {}} | data  # files from 1.0 have none
    fields = decode_fields(field_types(Match) | {"saved_at": datetime}, data | {"id": ""})
    saved_at, fields["id"] = fields.pop("saved_at"), id
    replayed(fields["setup"], fields["deck"], fields["dealer"], fields["moves"])  # to name the move at fault
    match = Match(**fields)
    deal, seats = match.deal, range(match.rules.players)
    for at, result in enumerate(match.results):
        require(result.winner is None or result.winner in seats, f"results[{at}].winner")
        check_ledger(match.setup, result.ledger, f"results[{at}].ledger")
    if deal.to_move is None:
        require(match.results, "results")
        ledger = settle(match.ledger_after(match.ordinal), deal.position)
        require(match.results[-1] == Result(match.number, deal.winner, ledger), "results")
    require(all(seat in seats for seat in match.orders), "orders")
    require(all(len(cut) == len(seats) for cut in match.cuts), "cuts")
    require(not match.picked or any(match.picked in deal.hands[seat] for seat in match.setup.people), "picked")
    return match, saved_at
