"""What a finished deal earns a person. The same deal always gives the same facts, so they can be worked out again."""

from conquian_game.match.match import Match
from conquian_game.progress import first_tour
from conquian_game.progress.facts import DailyResult, Fact, Scored, Topic


def earnings(match: Match, record: str) -> list[Fact]:
    """Returns the facts that the match's finished deal, whose record has this id, adds to the daily deals or tour."""
    setup = match.setup
    if match.practice:
        return []
    if setup.day:
        return [Fact(Topic.DAY, f"{setup.day}/{match.ordinal}", DailyResult(record, match.deal.winner))]
    if visit := setup.visit:
        points = match.points
        scored = Scored(setup.challenge, points[-1], sum(points), match.over, visit.is_reached(points), visit.leg)
        return [Fact(Topic.SCORED, f"{match.id}/{match.ordinal}", scored)]
    if setup.challenge and match.over:
        return [Fact(Topic.TOUR, match.id, first_tour.result_of(match))]
    return []
