"""What the player has chosen in Settings."""

from dataclasses import dataclass
from typing import NamedTuple

# The ids are stored, and were given before there was a size beyond "largest".
TEXT_SIZES = {"normal": 1.0, "large": 1.25, "largest": 1.5, "double": 2.0}

CHOICES: dict[str, tuple[object, ...]] = {
    "language": ("system", "es", "en", "fr", "de"),
    "faces": ("game", "spanish", "french"),
    "back": ("talavera", "sarape", "rosa", "bugambilia", "mariposa", "oro"),
    "cloth": ("green", "blue", "wine", "charcoal", "turquoise", "indigo", "clay"),
    "text_size": tuple(TEXT_SIZES),
    "speed": ("slow", "normal", "fast"),
    "pace": ("every", "stock", "choices"),
    "volume": tuple(range(11)),
    "sort": ("suit", "rank"),
}

PERSONAL = ("text_size", "faces", "back", "large_print", "sort")  # a person's own choice comes before the computer's
OF_THE_SCREEN = ("fullscreen", "window", "window_at", "maximised")  # these are not carried to another computer


class Rebound(NamedTuple):
    """A key or a controller's button, in place of a shortcut's usual one."""

    shortcut: str
    key: str


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    faces: str = "game"
    back: str = "talavera"
    cloth: str = "green"
    text_size: str = "normal"
    large_print: bool = False
    speech: bool = False
    press_to_peek: bool = False  # one press shows a hand, with no need to hold
    shortcuts: tuple[Rebound, ...] = ()
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 8
    muted: bool = False
    fullscreen: bool = False
    window: tuple[int, ...] = ()  # its width and height when the game was last closed, or before it was maximised
    window_at: tuple[int, ...] = ()  # and its top left corner
    maximised: bool = False
    mark_usable: bool = True
    pace: str = "stock"  # a lone player passes every card, only turns the stock, or makes only real choices
    ask_everyone: bool = False  # several people are asked about every card, and none is passed for
    table_talk: bool = True
    show_dead: bool = False
    show_log: bool = False
    sort: str = "suit"  # how a new hand is arranged: the last sort asked for
    lessons_offered: bool = False
    name_asked: bool = False

    def faces_for(self, games_own: str) -> str:
        return games_own if self.faces == "game" else self.faces
