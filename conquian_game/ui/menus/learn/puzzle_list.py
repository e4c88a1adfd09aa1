"""The puzzles of each kind, with those solved ticked."""

from functools import partial

from conquian_game.progress.puzzles import Kind, of_kind, puzzle_due, puzzles
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Grid, Node, Option, Pressable, Sheet
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.puzzles import kind_name, kind_summary, solved_text

EMBLEMS = {Kind.GO_OUT: ("6o", "6c", "6b"), Kind.BEST_WAIT: ("4e", "5e"), Kind.ENDGAME: ("12o",)}


class PuzzleList(Personal):
    focus = "start"

    def __init__(self, app: Host, kind: Kind | None) -> None:
        super().__init__(app)
        self._asked = kind

    def sheet(self, ui: Canvas) -> Sheet:
        due, following = puzzle_due(self.person, self._asked)
        shown = following or (puzzles()[due].kind if due else Kind.GO_OUT)
        kinds = Grid([self._kind(ui, kind, kind is shown) for kind in Kind], 10)
        numbers = Grid([self._puzzle(id, id == due) for id in of_kind(shown)], across=14, ragged=True, grow=3)
        is_first = not self.profile.puzzles and (due is None or puzzles()[due].number == 1)
        label = _("First puzzle") if is_first else _("Next puzzle")
        start = Button("start", label, routes.SolvePuzzle(due, following)) if due else None
        return Sheet(_("Puzzles"), Column([kinds, numbers], 16), [back_button(), start], aside=[self.person_button()])

    def _kind(self, ui: Canvas, kind: Kind, shown: bool) -> Node:
        cards = pictures.cards(
            [EMBLEMS[kind]], ui.settings.faces_for("spanish"), True, width=100, tallest=100, stretch=0
        )
        lines = [kind_summary(kind), solved_text(self.profile.puzzles, kind)]
        choose = partial(setattr, self, "_asked", kind)
        return Option(("kind", kind), kind_name(kind), choose, lines, cards, chosen=shown, width=300, grow=1)

    def _puzzle(self, id: str, due: bool) -> Node:
        solved, puzzle = id in self.profile.puzzles, puzzles()[id]
        return Pressable(
            pictures.marked_number(puzzle.number, "tick" if solved else "", theme.WHITE if solved else theme.INK),
            theme.LEAF if solved else theme.MARIGOLD if due else theme.IVORY,
            theme.INK if due else theme.EDGE,
            (4, 2),
            3 if due else 1,
            id=("puzzle", id),
            action=routes.SolvePuzzle(id, puzzle.kind),
            label=with_state(_("Puzzle {number}", number=puzzle.number), _("Solved") if solved else ""),
            keypad=True,
            width=64,
        )
