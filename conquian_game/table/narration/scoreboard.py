"""A visit's scoreboard, in words."""

from conquian_game.match.scoring import ALWAYS
from conquian_game.table.description import Scoreboard
from conquian_game.words.games import signed
from conquian_game.words.scoring import cause_text
from conquian_game.words.visit import explained, progress_text


def progress_line(board: Scoreboard) -> str:
    return f"{board.deal}. {progress_text(board.points, board.target)}."


def pictures_text(board: Scoreboard) -> str:
    """Returns all that scores at this table, with what each picture has scored in this deal."""
    lines = [explained(one.cause) + (f" ({signed(one.points)})" if one.points else "") for one in board.earnings]
    return "\n".join([*lines, *map(cause_text, ALWAYS)])
