"""A visit's scoreboard, in words."""

from conquian_game.match.scoring import ALWAYS
from conquian_game.table.description import Scoreboard
from conquian_game.words.games import signed
from conquian_game.words.scoring import cause_gloss, cause_text
from conquian_game.words.visit import explained, progress_text, reached_text


def progress_line(board: Scoreboard) -> str:
    reached = f" {reached_text()}." if board.is_reached else ""
    return f"{board.deal}. {progress_text(board.points, board.target)}.{reached}"


def pictures_text(board: Scoreboard, faces: str) -> str:
    """Returns all that scores at this table, with what each picture has scored in this deal."""
    lines = []
    for one in board.earnings:
        scored = f" ({signed(one.points)})" if one.points else ""
        lines += [explained(one.cause, faces, one.void) + scored, cause_gloss(one.cause)]
    return "\n".join(dict.fromkeys(filter(None, [*lines, *map(cause_text, ALWAYS)])))
