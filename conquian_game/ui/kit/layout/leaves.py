"""Words and pictures, and what speech says of them."""

from collections.abc import Callable
from dataclasses import dataclass

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.fonts import Face
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout.node import Node, Wrapper
from conquian_game.ui.kit.typeset import Align

ENDLESS = 10_000
SHORT_LINE = 120  # a longer text wraps itself before it makes a row wrap


@dataclass(eq=False, repr=False)
class Text(Node):
    """Words, on as many lines as they need. An empty text is false, so its parent leaves it out."""

    words: str
    size: float = 19
    colour: str = theme.INK
    face: Face = "text"
    align: Align = "left"
    is_name: bool = False  # a name that a player typed keeps to one line, and may be cut short

    def __bool__(self) -> bool:
        return bool(self.words)

    def line_width(self, ui: Canvas) -> float:
        """Returns the width of the words if they are not wrapped."""
        return ui.measure(self.words, Box(0, 0, ENDLESS, ENDLESS), self.size, self.face)[0]

    def content_width(self, ui: Canvas) -> float:
        return min(self.line_width(ui), SHORT_LINE)

    def content_height(self, ui: Canvas, width: float) -> float:
        return ui.measure(self.words, Box(0, 0, ENDLESS if self.is_name else width, ENDLESS), self.size, self.face)[1]

    def paint(self, ui: Canvas, box: Box) -> None:
        ui.text(self.words, box, self.size, self.colour, self.face, self.align, may_cut=self.is_name)


@dataclass(eq=False, repr=False)
class Heading(Text):
    size: float = 24
    colour: str = theme.COBALT
    face: Face = "display"


@dataclass(eq=False, repr=False)
class Picture(Node):
    """A leaf that paints itself in the box that it gets. With a `shape`, that box has this width to its height."""

    painter: Callable[[Canvas, Box], object]
    shape: float | None = None

    def height_at(self, ui: Canvas, width: float) -> float:
        return min(self.height, width / self.shape) if self.shape else self.height

    def paint(self, ui: Canvas, box: Box) -> None:
        self.painter(ui, box.at_most(box.h * self.shape, box.w / self.shape) if self.shape else box)


@dataclass(eq=False, repr=False)
class Spoken(Wrapper):
    """Speech says `sentence` in place of the child's own words. With no sentence, it passes over them."""

    sentence: str = ""

    def paint(self, ui: Canvas, box: Box) -> None:
        with ui.told(self.sentence):
            self.child.place(ui, box)
