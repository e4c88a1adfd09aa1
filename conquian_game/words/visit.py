"""A visit's points, as the table tells them."""

from conquian_game.match.scoring import CONDITIONS, ScoreLine
from conquian_game.words.cards import Names
from conquian_game.words.games import signed
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_name, cause_text, points_text

DOUBLED = "\N{MULTIPLICATION SIGN}2"


def line_name(line: ScoreLine) -> str:
    return _("Not counted") if line.cause in CONDITIONS else cause_name(line.cause)


def figure_text(line: ScoreLine) -> str:
    return DOUBLED if line.doubles else signed(line.points)


def line_text(line: ScoreLine, names: Names) -> str:
    value = ", ".join(map(names.card, line.cards)) if line.cause in CONDITIONS else figure_text(line)
    return _("{name}: {value}", name=line_name(line), value=value)


def scored_text(cause: str, points: int) -> str:
    return _("{name}: {value}", name=cause_name(cause), value=signed(points))


def effect_text(cause: str, faces: str, void: bool) -> str:
    return _("Scores nothing at this table") if void else cause_text(cause, faces)


def explained(cause: str, faces: str, void: bool = False) -> str:
    return _("{name}: {value}", name=cause_name(cause), value=effect_text(cause, faces, void))


def reached_text() -> str:
    return _("Target reached")


def total_text(points: int) -> str:
    return _("{name}: {value}", name=_("This deal"), value=points_text(points))


def progress_text(points: int, target: int) -> str:
    return _("{points} of {target} points", points=points, target=target)
