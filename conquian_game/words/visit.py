"""A visit's points, as the table tells them."""

from conquian_game.match.scoring import ScoreLine
from conquian_game.words.games import signed
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_name, cause_text, points_text

TIMES = "\N{MULTIPLICATION SIGN}"
DOUBLED = f"{TIMES}2"


def working_text(line: ScoreLine) -> str:
    """Returns the sum behind a line's points, or "" if there is none to show."""
    if line.doubles:
        return DOUBLED
    return f"{line.times}\u00a0{TIMES}\u00a0{line.points // line.times}" if line.times > 1 else ""


def line_text(line: ScoreLine) -> str:
    figures = ", ".join(filter(None, [working_text(line), signed(line.points)]))
    return _("{name}: {value}", name=cause_name(line.cause), value=figures)


def scored_text(cause: str, points: int) -> str:
    return _("{name}: {value}", name=cause_name(cause), value=signed(points))


def explained(cause: str) -> str:
    return _("{name}: {value}", name=cause_name(cause), value=cause_text(cause))


def total_text(points: int) -> str:
    return _("{name}: {value}", name=_("This deal"), value=points_text(points))


def progress_text(points: int, target: int) -> str:
    return _("{points} of {target} points", points=points, target=target)
