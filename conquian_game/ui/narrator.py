"""Reads out the topmost screen: all of it when it opens, and then the focus and whatever words are new."""

from conquian_game.ui.geometry import Point
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, with_id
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
        """After each drawing. `moves` counts the keys that have been asked to move the focus."""
        if not self._voice.on:
            self._screen, self._moves = None, moves
            return
        opened = screen is not self._screen
        moved = moves != self._moves
        focus = _focus(screen, ui)
        if moved:  # even by a key that is held down
            self._voice.hush()
        if screen.narrates:  # the focus also moves by itself there, and that is no news
            lines = [focus] if moved or (screen.needs_focus() and focus != self._focus) else []
        else:
            prose = _prose(ui)
            lines = prose if opened else [line for line in prose if line not in self._prose]
            if opened:
                lines = [*lines, focus]
            elif moved or focus != self._focus:
                lines = [focus, *lines]
            self._prose = prose
        self._screen, self._focus, self._moves = screen, focus, moves
        self._voice.say("\n".join(lines))

    def retell(self, screen: Screen, ui: Canvas) -> None:
        lines = [screen.retell() or ""] if screen.narrates else _prose(ui)
        self._voice.say("\n".join([*lines, _focus(screen, ui)]))


def label_of(control: Control, ui: Canvas) -> str:
    written = (text.text for text in ui.texts if _is_on(text.box.centre, text.scrolls, control))
    return control.label or ", ".join(filter(str.strip, written)).replace("\n", ", ")


def _focus(screen: Screen, ui: Canvas) -> str:
    focused = with_id(ui.controls, screen.focus)
    return label_of(focused, ui) if focused and not screen.is_hushed() else ""


def _prose(ui: Canvas) -> list[str]:
    """The texts that are not on a control, and so would never be reached by the focus."""
    stops = [control for control in ui.controls if control.focusable]
    texts = (text for text in ui.texts if not any(_is_on(text.box.centre, text.scrolls, stop) for stop in stops))
    return [line for text in texts if (line := (text.text if text.told is None else text.told).strip())]


def _is_on(point: Point, scrolls: bool, control: Control) -> bool:
    """A page goes on behind the buttons at its foot."""
    return control.box.contains(point) and scrolls == (control.window is not None)
