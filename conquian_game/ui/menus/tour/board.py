"""The board: each square tells of its picture. The story so far can be read again here."""

from functools import partial

from conquian_game.match.cast import Mood
from conquian_game.match.scoring import PICTURES
from conquian_game.progress import tour
from conquian_game.progress.road import RIVALS, home_of
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Picture, Row, Sheet, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.menu import done_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import parts, tabla
from conquian_game.ui.routes import Page
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words import tour as words
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.scoring import cause_gloss, cause_name, cause_text


class Board(Personal):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._won = tour.pictures_won(self.profile)
        self._stars = [id for id, rival in RIVALS.items() if tour.has_a_star(self.profile, rival)]
        self._shown = self._won[-1] if self._won else next(iter(PICTURES))
        self.focus = "square", self._shown

    def sheet(self, ui: Canvas) -> Sheet:
        width, height = (220, 268) if ui.large else (470, 460)
        board = Picture(self._paint, tabla.SHAPE, width=width, height=height, grow=4, stretch=0.1)
        heading = Heading(words.pictures_text(len(self._won)), 30, theme.GLOW, align="centre")
        heading.width, heading.stretch = heading.line_width(ui) + 1, 0
        count = Text(words.stars_text(len(self._stars)), 20, theme.GLOW, "bold")
        stars = parts.starred(ui, count, width=parts.STAR + 8 + count.line_width(ui), stretch=0) if self._won else None
        about, more = [Row([heading, stars], 20, tallest=0), self._rule(ui)], [self._memory(ui), self._readings()]
        if ui.large:  # only the rule has room beside the board
            body = Column([Panes([board, Column(about, width=300)], 10), *more])
        else:
            body = Column([Panes([board, Column([*about, *more], 10, spread=True, width=300)], 24)])
        return Sheet("", body, [done_button()], paper=False, keeps_right=True)

    def _paint(self, ui: Canvas, box: Box) -> None:
        for id, square in tabla.draw_board(ui, box).items():
            control = "square", id
            if id == self._shown or ui.hover == control:
                ui.plate(square.inset(-4), theme.COBALT if id == self._shown else theme.MARIGOLD, radius=7)
            parts.draw_framed(ui, square, id, faded=id not in self._won)
            label = with_state(cause_name(id), pgettext("match", "Won") if id in self._won else _("Still to be won"))
            if id in self._stars:
                tabla.draw_star_on(ui, square)
                label += f"\n{words.stars_text(1)}"
            ui.add(Control(control, square, partial(self._show, id), label=label))

    def _show(self, picture: str) -> None:
        self._shown = picture

    def _rule(self, ui: Canvas) -> Node:
        id, rival = self._shown, RIVALS[self._shown]
        names = {"name": parts.name_of(rival), "place": words.place_name(home_of(rival).id)}
        if tour.has_beaten(self.profile, rival):
            whose = _("Won from {name} ({place}).", **names)
        elif id in self._won:
            whose = _("Yours already. {name} ({place}) still has its story to tell.", **names)
        else:
            whose = _("{name} has it ({place}).", **names)
        has_a_star = id in self._stars
        star = Text(words.star_text(has_a_star, rival.target), 17, theme.COBALT, "bold")
        lines = [
            Heading(cause_name(id), 30),
            Text(cause_text(id, parts.faces_at(ui, rival)), 19, face="bold"),
            Text(cause_gloss(id), 17),
            Text(whose, 18, theme.FADED_INK),
            star if tour.has_beaten(self.profile, rival) else None,
        ]
        rule = Row([None if ui.large else parts.framed(id, 130), Column(lines, 2, centred=True, width=140)], 16)
        return parts.paper(rule, tallest=0)

    def _memory(self, ui: Canvas) -> Node:
        rival = RIVALS[self._shown]
        is_told = tour.has_beaten(self.profile, rival)
        speech = Text(
            story.after(rival.picture) if is_told else _("Come and play me some time."), 19 if ui.large else 21
        )
        return parts.saying(ui, rival.character, Mood.PLEASED if is_told else Mood.SLY, speech)

    def _readings(self) -> Node:
        buttons = [
            Button("note", _("The note"), Page.NOTE),
            *(
                Button(("postcard", place.id), words.place_name(place.id), routes.Postcard(place), about=_("Postcard"))
                for place in tour.places_won(self.profile)
            ),
            Button("ending", _("The ending"), Page.ENDING) if tour.has_the_cup(self.profile) else None,
            Button("full", "¡Lotería!", Page.FULL_BOARD) if tour.FULL_BOARD in self.profile.prizes else None,
        ]
        for button in filter(None, buttons):
            button.size, button.widest = 17, 200
        return Column([Text(_("Read again"), 17, theme.CREAM, "bold", "centre"), Grid(buttons, 6)], 4, tallest=0)
