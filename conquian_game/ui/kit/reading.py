"""What has been drawn, as words to be spoken."""

from conquian_game.ui.kit.canvas import Canvas, DrawnText
from conquian_game.ui.kit.controls import Control


def label_of(control: Control, ui: Canvas) -> str:
    written = (text.text for text in ui.texts if _is_on(text, control))
    return control.label or ", ".join(filter(str.strip, written)).replace("\n", ", ")


def prose(ui: Canvas) -> list[str]:
    return [_words(text) for text in _loose_texts(ui)]


def add_stops_for_lines(ui: Canvas) -> None:
    """Makes each text of a page a stop among its controls, so that Up and Down read the page in order."""
    if ui.scroller is None:
        return
    lines = [text for text in _loose_texts(ui) if text.scrolls]
    for at, text in reversed(list(enumerate(lines))):
        stop = Control(
            ("line", at), text.box, label=_words(text), window=ui.scroller.window, by_tab=False, is_line=True
        )
        ui.controls.insert(text.follows, stop)


def _loose_texts(ui: Canvas) -> list[DrawnText]:
    """Returns the texts that are not on a control, and so are no part of a label."""
    stops = [control for control in ui.controls if control.focusable and control.by_tab]
    return [text for text in ui.texts if _words(text) and not any(_is_on(text, stop) for stop in stops)]


def _words(text: DrawnText) -> str:
    return (text.text if text.told is None else text.told).strip()


def _is_on(text: DrawnText, control: Control) -> bool:
    # A page scrolls on behind the buttons at its foot.
    return control.box.contains(text.box.centre) and text.scrolls == (control.window is not None)
