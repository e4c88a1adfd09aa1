"""Which short animations (flourishes) are under way, and how far along each is."""

from typing import NamedTuple

from conquian_game.table.effects import Cue, Happening

_SECONDS = {
    Happening.PASSED: 0.9,
    Happening.ALLOWED: 0.9,
    Happening.SPOKE: 5.0,
    Happening.FORCED: 1.1,
    Happening.CORTE: 1.3,
    Happening.ONE_TO_GO: 1.6,
    Happening.WIN: 3.0,
    Happening.LOSS: 1.0,
    Happening.PAID: 1.5,
    Happening.SCORED: 1.0,
    Happening.WENT_OUT: 1.0,
    Happening.COUNTED: 0.45,
}
_NEW_CARD = (Happening.TURNED, Happening.DISCARDED)
_SAID_OF_THE_CARD = (Happening.PASSED, Happening.ALLOWED)


class Flourish(NamedTuple):
    cue: Cue
    along: float = 0  # from 0 to 1


def started(running: list[Flourish], cue: Cue) -> list[Flourish]:
    if cue.happening in _NEW_CARD:  # what was said of the last card must not seem to be of this one
        return [flourish for flourish in running if flourish.cue.happening not in _SAID_OF_THE_CARD]
    if cue.happening is Happening.SPOKE:  # one character speaks at a time
        running = [flourish for flourish in running if flourish.cue.happening is not Happening.SPOKE]
    return [*running, Flourish(cue)] if cue.happening in _SECONDS else running


def skipped(running: list[Flourish]) -> list[Flourish]:
    """Returns the flourishes that survive a skip: only a character's line, which is in nobody's way."""
    return [flourish for flourish in running if flourish.cue.happening is Happening.SPOKE]


def advanced(running: list[Flourish], seconds: float) -> list[Flourish]:
    later = (Flourish(cue, along + seconds / _SECONDS[cue.happening]) for cue, along in running)
    return [flourish for flourish in later if flourish.along < 1]
