"""What has been drawn, as words to be spoken."""

from enum import StrEnum, auto

from conquian_game.ui.kit.canvas import Canvas, DrawnText
from conquian_game.ui.kit.controls import Control


class Id(StrEnum):
    LINE = auto()


def label_of(control: Control, ui: Canvas) -> str:
    written = (text.text for text in ui.texts if _is_on(text, control))
    return control.label or ", ".join(filter(str.strip, written)).replace("\n", ", ")


def prose(ui: Canvas) -> list[str]:
    return [_words(text) for text in _loose_texts(ui)]


def add_stops_for_lines(ui: Canvas) -> None:
    """So that Up and Down go through a page a line at a time."""
    if ui.scroller is None:
        return
    window = ui.scroller.window
    for at, text in enumerate(text for text in _loose_texts(ui) if text.scrolls):
        line = text.box._replace(x=window.x, w=window.w)
        ui.controls.insert(0, Control((Id.LINE, at), line, label=_words(text), window=window, by_tab=False))


def _loose_texts(ui: Canvas) -> list[DrawnText]:
    """Those that are not on a control, and so are no part of its label."""
    stops = [control for control in ui.controls if control.focusable and control.by_tab]
    return [text for text in ui.texts if _words(text) and not any(_is_on(text, stop) for stop in stops)]


def _words(text: DrawnText) -> str:
    return (text.text if text.told is None else text.told).strip()


def _is_on(text: DrawnText, control: Control) -> bool:
    """A page goes on behind the buttons at its foot."""
    return control.box.contains(text.box.centre) and text.scrolls == (control.window is not None)
