"""The puzzles of each kind, with those solved ticked."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.progress.puzzles import Kind, of_kind, puzzle_due, puzzles
from conquian_game.ui import routes
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, option, page
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Item
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.puzzles import kind_name, kind_summary, solved_text

SIZE = (1160, 650)
KIND_HEIGHT = 150
EMBLEM_WIDTH = 104
NAME_HEIGHT = 38
COUNT_HEIGHT = 26
COLUMNS = 14
GAP = 8
TICK = 20
EMBLEMS = {Kind.GO_OUT: ("6o", "6c", "6b"), Kind.BEST_WAIT: ("4e", "5e"), Kind.ENDGAME: ("12o",)}


class Id(StrEnum):
    KIND = auto()
    PUZZLE = auto()
    BACK = auto()
    START = auto()


class PuzzleList(Personal):
    focus = Id.START

    def __init__(self, app: Host, kind: Kind | None) -> None:
        super().__init__(app)
        self._asked = kind

    def draw(self, ui: Canvas) -> None:
        due, shown = self._due()
        room = widgets.panel(ui, *SIZE, _("Puzzles"))
        kinds, grid = widgets.footer(ui, room, *self._ways_out(due)).cut_top(KIND_HEIGHT, gap=18)
        self.draw_person(ui, room.cut_bottom(widgets.BUTTON_HEIGHT)[0])
        for kind, box in zip(Kind, kinds.columns(len(Kind), gap=14), strict=True):
            self._draw_kind(ui, box, kind, kind is shown)
        ids = of_kind(shown)
        rows = grid.cut_bottom(GAP)[1].rows(-(-len(ids) // COLUMNS), GAP)
        for id, cell in zip(ids, (cell for row in rows for cell in row.columns(COLUMNS, GAP)), strict=False):
            self._draw_puzzle(ui, cell, id, id == due)

    def draw_reflowed(self, ui: Canvas) -> None:
        due, shown = self._due()
        with page(ui, _("Puzzles"), *self._ways_out(due)) as column:
            self.flow_person(column)
            for kind in Kind:
                item = Item((Id.KIND, kind), kind_name(kind), partial(self._choose, kind))
                option(column, item, [kind_summary(kind), solved_text(self.profile.puzzles, kind)], kind is shown)
            ids = of_kind(shown)
            for id, cell in zip(ids, column.grid(len(ids), COLUMNS // 2, least_height(ui)), strict=True):
                self._draw_puzzle(ui, cell, id, id == due)

    def _due(self) -> tuple[str | None, Kind]:
        """The next puzzle, and the kind to show."""
        due, kind = puzzle_due(self.person, self._asked)
        return due, kind or (puzzles()[due].kind if due else Kind.GO_OUT)

    def _ways_out(self, due: str | None) -> list[Item]:
        is_first = not self.profile.puzzles and (due is None or puzzles()[due].number == 1)
        label = _("First puzzle") if is_first else _("Next puzzle")
        start = [Item(Id.START, label, routes.SolvePuzzle(due, puzzle_due(self.person, self._asked)[1]))] if due else []
        return [Item(Id.BACK, _("Back"), Go.BACK), *start]

    def _draw_kind(self, ui: Canvas, box: Box, kind: Kind, shown: bool) -> None:
        fill = theme.WHITE if shown or ui.hover == (Id.KIND, kind) else theme.PAPER
        ui.plate(box, fill, theme.COBALT if shown else theme.EDGE, radius=12, line=3 if shown else 1)
        ui.add(Control((Id.KIND, kind), box, partial(self._choose, kind)))
        emblem, words = box.inset(12, 8).cut_left(EMBLEM_WIDTH, gap=12)
        card_rows.draw_groups(ui, emblem.inset(0, 20), [EMBLEMS[kind]], ui.settings.faces_for("spanish"), plain=True)
        name, words = words.cut_top(NAME_HEIGHT)
        count, summary = words.cut_bottom(COUNT_HEIGHT)
        ui.text(kind_name(kind), name, 26, theme.COBALT, "display", "left")
        ui.text(kind_summary(kind), summary, 18, theme.INK, align="left")
        ui.text(solved_text(self.profile.puzzles, kind), count, 18, theme.LEAF, "bold", "left")

    def _draw_puzzle(self, ui: Canvas, box: Box, id: str, due: bool) -> None:
        solved = id in self.profile.puzzles
        fill = theme.LEAF if solved else theme.MARIGOLD if due else theme.IVORY
        pointed = ui.hover == (Id.PUZZLE, id)
        ui.plate(
            box, fill, theme.ROSA if pointed else theme.INK if due else theme.EDGE, line=3 if pointed or due else 1
        )
        label = widgets.with_state(_("Puzzle {number}", number=puzzles()[id].number), _("Solved") if solved else "")
        ui.add(Control((Id.PUZZLE, id), box, routes.SolvePuzzle(id, puzzles()[id].kind), label=label))
        if solved:
            tick, box = box.inset(4).cut_right(TICK)
            ui.sign("tick", tick.centre, TICK - 2, theme.WHITE)
        ui.text(str(puzzles()[id].number), box, 21, theme.WHITE if solved else theme.INK, "bold")

    def _choose(self, kind: Kind) -> None:
        self._asked = kind
