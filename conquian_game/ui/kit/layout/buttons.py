"""The nodes that are pressed: a button, and a card to choose."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control, ControlId
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout.boxes import Column, Group, Row
from conquian_game.ui.kit.layout.leaves import Heading, Text
from conquian_game.ui.kit.layout.node import Node
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.kit.typeset import Align
from conquian_game.ui.routes import Action
from conquian_game.words.i18n import pgettext

ROUND_THE_WORDS = (8, 4)
SPARE_WIDTH = 8
SIGN_WIDTH = 50


@dataclass(eq=False, repr=False)
class Button(Node):
    """A button. Without an action it is shown as unavailable."""

    id: ControlId
    label: str
    action: Action | None
    style: Style = Style.PAPER
    _: KW_ONLY
    size: float = 19
    sign: str | None = None  # shown in place of the label, which is then only spoken
    content: Node | None = None  # likewise
    about: str = ""  # spoken before the label
    pad_button: str = ""
    decisive: bool = False
    keypad: bool = False
    tallest: float = 66

    def content_width(self, ui: Canvas) -> float:
        if self.sign:
            return SIGN_WIDTH
        inside = self.content.least_width(ui) if self.content else self._words().line_width(ui)
        return inside + 2 * ROUND_THE_WORDS[0] + (0 if self.content else SPARE_WIDTH)

    def content_height(self, ui: Canvas, width: float) -> float:
        inside = 0 if self.sign else (self.content or self._words()).height_at(ui, width - 2 * ROUND_THE_WORDS[0])
        return max(widgets.button_height(ui), inside + 2 * ROUND_THE_WORDS[1] + widgets.LIP)

    def paint(self, ui: Canvas, box: Box) -> None:
        label = "" if self.content else self.label
        available = self.action is not None
        face = widgets.paint_button(
            ui, self.id, box, label, self.style, available=available, size=self.size, sign=self.sign
        )
        if available:
            spoken = widgets.with_state(self.about, self.label)
            ui.add(
                Control(
                    self.id,
                    box,
                    self.action,
                    label=spoken,
                    pad_button=self.pad_button,
                    decisive=self.decisive,
                    keypad=self.keypad,
                )
            )
        if self.content:
            self.content.place(ui, face.inset(*ROUND_THE_WORDS))

    def _words(self) -> Text:
        return Text(self.label, self.size, face="bold")


@dataclass(eq=False, repr=False, kw_only=True)
class Pressable(Group):
    """A group that is one control. Speech calls it by its `label`, or else by the words on it."""

    id: ControlId
    action: Action | None
    label: str = ""
    keypad: bool = False
    decisive: bool = False

    def content_height(self, ui: Canvas, width: float) -> float:
        return max(FINGER / ui.zoom, super().content_height(ui, width))

    def paint_plate(self, ui: Canvas, box: Box) -> None:
        pointed = self.action and ui.hover == self.id
        ui.plate(box, self.fill, theme.ROSA if pointed else self.edge, radius=12, line=3 if pointed else self.line)
        ui.add(Control(self.id, box, self.action, label=self.label, keypad=self.keypad, decisive=self.decisive))


@dataclass(eq=False, repr=False)
class Option(Node):
    """A card to choose: a name, any lines under it, and a picture beside them or, if `upright`, above."""

    id: ControlId
    name: str
    action: Action | None
    lines: Sequence[str] = ()
    picture: Node | None = None
    _: KW_ONLY
    chosen: bool = False
    upright: bool = False
    after: Node | None = None  # at the right end, or at the foot
    told: Sequence[str] = ()  # more lines, which are only spoken
    is_name: bool = False

    def __post_init__(self) -> None:
        align: Align = "centre" if self.upright else "left"
        name_ink, ink = (theme.WHITE, theme.WHITE) if self.chosen else (theme.COBALT, theme.INK)
        name = Heading(self.name, 22, name_ink, align=align, is_name=self.is_name)
        words = Column([name, *(Text(line, 17, ink, align=align) for line in self.lines)], 0, centred=True, width=60)
        parts = [self.picture, words if words.children else None, self.after]
        spoken = [self.name, pgettext("option", "chosen") if self.chosen else "", *self.lines, *self.told]
        self._card = Pressable(
            Column(parts, 3, centred=True) if self.upright else Row(parts, 10),
            theme.COBALT if self.chosen else theme.IVORY,
            padding=(5, 5) if self.upright else (8, 4),
            id=self.id,
            action=self.action,
            label="\n".join(filter(None, spoken)),
            decisive=True,  # so that a double click is one choice, even on a card that turns on and off
        )

    def content_width(self, ui: Canvas) -> float:
        return self._card.least_width(ui)

    def content_height(self, ui: Canvas, width: float) -> float:
        return self._card.height_at(ui, width)

    def paint(self, ui: Canvas, box: Box) -> None:
        self._card.place(ui, box)
