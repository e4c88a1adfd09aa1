"""What a finished deal earns a person. The same deal always gives the same facts, so they can be worked out again."""

from collections.abc import Sequence

from conquian_game.match.match import Match
from conquian_game.match.records import Record
from conquian_game.progress import achievements, tour
from conquian_game.progress.facts import DailyResult, Fact, Topic
from conquian_game.rules.deal import Deal


def earnings(match: Match, seat: int) -> list[Fact]:
    """Returns all the facts that the match's finished deal earns the person at this seat."""
    return [*cards_earned(match.record_id, Record.of(match), match.history(), seat), *results(match, match.record_id)]


def cards_earned(id: str, record: Record, deals: Sequence[Deal], seat: int) -> list[Fact]:
    """Returns the facts for the achievements that the seat earned in a record. `deals` is `record.history()`."""
    if record.practice or record.setup.open_hands:
        return []
    return [Fact(Topic.CARD, card, id) for card in achievements.earned(deals, record.moves, seat)]


def results(match: Match, record: str) -> list[Fact]:
    """Returns the facts that the match's finished deal adds to the person's daily deals or tour."""
    if match.practice:
        return []
    if match.setup.day:
        return [Fact(Topic.DAY, f"{match.setup.day}/{match.ordinal}", DailyResult(record, match.deal.winner))]
    if match.setup.challenge and match.over:
        return [Fact(Topic.TOUR, match.id, tour.result_of(match))]
    return []
