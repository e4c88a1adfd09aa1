"""The puzzles of each kind, each with a picture of the cards that it is about. Those solved are ticked."""

from functools import partial

from conquian_game.progress.puzzles import STARS, Kind, cards_at_issue, of_kind, puzzle_due, puzzles, stars_of, view_of
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import (
    Button,
    Column,
    Grid,
    Group,
    Node,
    Option,
    Pager,
    Picture,
    Pressable,
    Row,
    Sheet,
    Text,
)
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.screen import Host
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _
from conquian_game.words.puzzles import kind_name, kind_summary, other_game, particulars, solved_text

PAGE = 12
STAR = 16
CARD = 58  # its height
EMBLEMS = {Kind.GO_OUT: ("6o", "6c", "6b"), Kind.BEST_WAIT: ("4e", "5e"), Kind.ENDGAME: ("12o",)}


class PuzzleList(Personal):
    focus = "start"
    pager: Pager

    def __init__(self, app: Host, kind: Kind | None) -> None:
        super().__init__(app)
        self._asked = kind
        self._show(kind)

    def resurface(self) -> None:
        super().resurface()
        self._show(self._asked)

    def sheet(self, ui: Canvas) -> Sheet:
        due, following = puzzle_due(self.person, self._asked)
        kinds = Grid([self._kind(ui, kind, kind is self._shown) for kind in Kind], 10)
        ids = of_kind(self._shown)
        cells = [self._puzzle(ui, ids[at], ids[at] == due) for at in self.pager.shown]
        page = Grid([*cells, *[Node()] * (PAGE - len(cells))], across=4, ragged=True, grow=3)
        is_first = not self.profile.puzzles and (due is None or puzzles()[due].number == 1)
        label = _("First puzzle") if is_first else _("Next puzzle")
        start = Button("start", label, routes.SolvePuzzle(due, following)) if due else None
        return Sheet(
            _("Puzzles"),
            Column([kinds, page], 16),
            [back_button(), start],
            aside=[self.pager.arrows(), self.person_button()],
        )

    def _kind(self, ui: Canvas, kind: Kind, shown: bool) -> Node:
        cards = pictures.cards(
            [EMBLEMS[kind]], ui.settings.faces_for("spanish"), True, width=100, tallest=100, stretch=0
        )
        lines = [kind_summary(kind), solved_text(self.profile.puzzles, kind)]
        choose = partial(self._show, kind)
        return Option(("kind", kind), kind_name(kind), choose, lines, cards, chosen=shown, width=300, grow=1)

    def _show(self, kind: Kind | None) -> None:
        """Shows this kind, at the page of its next puzzle."""
        self._asked = kind
        due, following = puzzle_due(self.person, kind)
        self._shown = following or (puzzles()[due].kind if due else Kind.GO_OUT)
        self.pager = Pager(PAGE, len(of_kind(self._shown)))
        if due:
            self.pager.scroll((puzzles()[due].number - 1) // PAGE)

    def _puzzle(self, ui: Canvas, id: str, due: bool) -> Node:
        solved, puzzle, view = id in self.profile.puzzles, puzzles()[id], view_of(id)
        faces = ui.settings.faces_for(view.position.rules.faces)
        ink = theme.WHITE if solved else theme.INK
        heading = [
            Text(str(puzzle.number), 19, ink, "bold", stretch=0),
            Text(game, 15, ink, width=120) if (game := other_game(view.position.rules)) else Node(),
            Picture(partial(_paint_mark, stars_of(id), solved), width=STAR * (1 if solved else STARS), stretch=0),
        ]
        centre = pictures.cards([[view.position.centre]], faces, width=44, height=CARD, stretch=0)
        groups, laid = cards_at_issue(id)
        own = pictures.cards(groups, faces, width=160, height=CARD)
        ground = theme.CLOTHS[ui.settings.cloth] if laid else theme.SAND  # melds lie on the cloth, and a hand does not
        cards = Row([centre, Group(own, ground, theme.CLEAR, (4, 3))], 6, grow=1)
        name = with_state(_("Puzzle {number}", number=puzzle.number), _("Solved") if solved else "")
        return Pressable(
            Column([Row(heading, 6), cards], 0),
            theme.LEAF if solved else theme.MARIGOLD if due else theme.IVORY,
            theme.INK if due else theme.EDGE,
            (7, 4),
            3 if due else 1,
            id=("puzzle", id),
            action=routes.SolvePuzzle(id, puzzle.kind),
            label="\n".join([name, *particulars(id, Names((), faces))]),
            width=260,
        )


def _paint_mark(stars: int, solved: bool, ui: Canvas, box: Box) -> None:
    """Paints the difficulty in stars, or a tick once the puzzle is solved."""
    if solved:
        ui.sign("tick", box.centre, 22, theme.WHITE)
        return
    for at, cell in enumerate(box.columns(STARS)):
        ui.sign("star", cell.centre, STAR, theme.ROSA if at < stars else theme.SAND)
