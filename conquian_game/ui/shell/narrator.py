"""Reads out the topmost screen: all of it when it opens, and then the focus and whatever words are new."""

from conquian_game.ui.kit import reading
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import with_id
from conquian_game.ui.kit.voice import Voice
from conquian_game.ui.screen import Screen


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._screen: Screen | None = None
        self._prose: list[str] = []
        self._focus = ""
        self._moves = 0

    def follow(self, screen: Screen, ui: Canvas, moves: int) -> None:
        """Speaks what is new after a drawing. `moves` counts the keys that have been asked to move the focus."""
        if not self._voice.on:
            self._screen, self._moves = None, moves
            return
        opened = screen is not self._screen
        moved = moves != self._moves
        focus = _focus(screen, ui)
        if moved:  # even by a key that is held down
            self._voice.hush()
        if screen.narrates:  # the focus also moves by itself there, and that is no news
            chooses = screen.needs_focus() and focus != self._focus
            lines = [focus or screen.retell()] if moved or chooses else []
        else:
            prose = reading.prose(ui)
            lines = prose if opened else [line for line in prose if line not in self._prose]
            if opened:
                lines = [*lines, focus]
            elif moved or focus != self._focus:
                lines = [focus, *lines]
            self._prose = prose
        self._screen, self._focus, self._moves = screen, focus, moves
        self._voice.say("\n".join(lines))

    def retell(self, screen: Screen, ui: Canvas) -> None:
        focus = _focus(screen, ui)
        lines = screen.retell().split("\n") if screen.narrates else reading.prose(ui)
        self._voice.say("\n".join(lines if focus in lines else [*lines, focus]))


def _focus(screen: Screen, ui: Canvas) -> str:
    focused = with_id(ui.controls, screen.focus)
    return reading.label_of(focused, ui) if focused and not screen.is_hushed() else ""
