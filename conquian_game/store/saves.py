"""The file of an unfinished match. Its name is the match's id."""

from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from conquian_game.match.match import Match, Result, Setup, record_id, wins_among
from conquian_game.rules.position import Phase
from conquian_game.rules.stakes import settle
from conquian_game.store import documents
from conquian_game.store.codec import MOST_POINTS, check_ledger, decode, decode_fields, encode, replayed
from conquian_game.store.problems import require


class SaveHeader(NamedTuple):
    """A Heading is the part of a match's file that can be read without replaying its deal."""

    saved_at: datetime
    setup: Setup
    results: list[Result]
    number: int | None = None
    practice: bool = False
    ended: bool = False

    @property
    def wins(self) -> list[int]:
        return wins_among(self.setup.rules, self.results)

    @property
    def points(self) -> list[int]:
        return [result.points for result in self.results]

    @property
    def seems_over(self) -> bool:
        """Returns whether the match looks finished. Only `Match.over` can be sure, since that needs the deal."""
        if self.practice:
            return self.ended or bool(self.results)
        return self.ended or self.setup.ends_after(self.wins, self.points)


def dump_match(match: Match, saved_at: datetime) -> bytes:
    fields = {"saved_at": encode(saved_at)} | encode(match)
    del fields["id"]
    return documents.dump("match", fields)


def read_match(path: Path) -> tuple[Match, datetime]:
    """Returns the match in a file, and when it was saved. Raises BadFile."""
    return documents.read(path, "match", lambda data: build_match(data, path.stem))


def read_heading(path: Path) -> tuple[SaveHeader, str | None]:
    """Returns a match's heading, and its current deal's record id if that deal seems to be over. Raises BadFile."""

    def build(data: dict[str, Any]) -> tuple[SaveHeader, str | None]:
        heading = _heading(data)
        if heading.results and heading.results[-1].number == heading.number:
            return heading, record_id(path.stem, len(heading.results), data["deck"], data["moves"])
        return heading, None

    return documents.read(path, "match", build)


def _heading(data: dict[str, Any]) -> SaveHeader:
    heading: SaveHeader = decode(SaveHeader, data)
    for name in ("deck", "moves"):  # required, since without its moves a deal would start again unnoticed
        require(isinstance(data.get(name), list), name)
    for at, result in enumerate(heading.results):
        require(result.winner in (None, *range(heading.setup.rules.players)), f"results[{at}].winner")
        require(0 <= result.points < MOST_POINTS, f"results[{at}].points")
        check_ledger(heading.setup, result.ledger, f"results[{at}].ledger")
    return heading


def build_match(data: dict[str, Any], id: str) -> tuple[Match, datetime]:
    saved_at = _heading(data).saved_at
    fields = decode_fields(Match, data)
    fields["id"] = id
    fields.setdefault("begun_at", saved_at)
    replayed(fields["setup"], fields["deck"], fields["dealer"], fields["moves"])  # so that an error names the bad move
    match = Match(**fields)
    deal = match.deal
    seats = range(match.rules.players)
    if deal.to_move is None:
        require(match.results, "results")
        ledger = settle(match.ledger_after(match.ordinal), deal.position)
        require(match.results[-1][:3] == (match.number, deal.winner, ledger), "results")
    require(all(seat in seats for seat in match.orders), "orders")
    if match.told.unturned:
        require(
            len(match.setup.people) > 1 and [event.kind for event in deal.position.events[-1:]] == ["turned"], "told"
        )
    if deal.position.phase is Phase.CAMBIO:
        require(all(seat in seats and card in deal.hands[seat] for seat, card in match.told.gifts.items()), "told")
    require(all(len(cut) == len(seats) for cut in match.cuts), "cuts")
    require(not match.picked or any(match.picked in deal.hands[seat] for seat in match.setup.people), "picked")
    return match, saved_at
