"""Chooses the mode that a match is played in. It follows from the match, so a resumed one gets the same mode."""

from conquian_game.match.match import Match
from conquian_game.progress.tour import place_of
from conquian_game.table.modes.daily import DailyMode
from conquian_game.table.modes.match import MatchMode
from conquian_game.table.modes.practice import PRACTICE
from conquian_game.table.modes.tour import TourMode
from conquian_game.table.modes.visit import VisitMode
from conquian_game.table.state import Mode


def mode_for(match: Match) -> Mode:
    if match.practice:
        return PRACTICE
    if place := place_of(match.setup):
        return VisitMode(place) if match.setup.visit else TourMode(place)
    return DailyMode() if match.setup.day else MatchMode()
