"""The story of the tour: the grandmother's lotería board, and how her rivals came to hold its pictures."""

from conquian_game.words.i18n import _
from conquian_game.words.story import chayo
from conquian_game.words.story.rivals import LINES


def grandmother() -> str:
    """Returns her name, as a heading."""
    return _(chayo.NAME)


def prologue() -> str:
    """Returns her note, found with the empty board."""
    return _(chayo.PROLOGUE)


def before(picture: str) -> str:
    """Returns what the rival who holds the picture says as the player comes to their table."""
    return _(LINES[picture].before)


def not_yet(picture: str) -> str:
    """Returns what the rival says when a visit ends short of the target."""
    return _(LINES[picture].not_yet)


def after(picture: str) -> str:
    """Returns what the rival remembers of her, said as they hand over the picture."""
    return _(LINES[picture].after)


def postcard(place: str) -> str:
    """Returns the postcard that she wrote from the place long ago."""
    return _(chayo.POSTCARDS[place])


def ending() -> tuple[str, ...]:
    """Returns the pages that Toña speaks with the cup, after her own memory."""
    return tuple(_(page) for page in chayo.ENDING)


def full_board() -> str:
    """Returns her last note, on the back of the board, for when every picture is home."""
    return _(chayo.FULL_BOARD)
