"""The map, and beside it the place that is pointed out, with one button to go to a rival there."""

from conquian_game.match.saved import Saved
from conquian_game.progress import tour
from conquian_game.progress.road import RIVALS, ROAD, VUELTA, Place, Rival, home_of
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Picture, Pressable, Row, Sheet, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.country import country
from conquian_game.ui.menus.tour.town import town
from conquian_game.ui.routes import Action, Page
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.tour import progress_text

EMBLEM = 44


class TourMap(Personal):
    focus = "start"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._standing: object = None
        self.resurface()

    def resurface(self) -> None:
        """Keeps what is pointed out, unless someone else is playing now or the tour was started again."""
        super().resurface()
        own = (saved for saved in self.app.store.saved_matches() if saved.counts_for(self.person.id))
        self._begun = [saved for saved in own if saved.setup.challenge not in ("", VUELTA)]
        standing = self.person.id, self.profile.tour, self.profile.scored, self._begun
        if standing != self._standing:
            self._standing = standing
            due = tour.next_rival(self.profile)
            latest = tour.place_of(self._begun[0].setup) if self._begun else None
            self._show(latest or (home_of(due) if due else ROAD[-1]))
        self.onward = Page.TOUR if tour.story_due(self.person) else None

    def sheet(self, ui: Canvas) -> Sheet:
        about = town(ui, self.profile, self._place, self._rival, self._choose)
        land = country(self.profile, self._place, self._show)
        aside = [self.person_button(), parts.purse(self.profile.purse)]
        body: Node = Panes([about, Column([land, self._ways()], 8, width=520, stretch=6)], 12, backwards=True)
        if ui.large:  # under the map, the board and the shop would never be found
            body = Column([self._ways(), Panes([about, land], 12, backwards=True)], 8)
        return Sheet("", body, [back_button(), self._start()], aside=aside, paper=False)

    def _ways(self) -> Node:
        won, has_the_cup = tour.pictures_won(self.profile), tour.has_the_cup(self.profile)
        count, last = progress_text(len(won), len(RIVALS)), won[-1] if won else next(iter(RIVALS))
        basket = Picture(lambda ui, box: draw_prop(ui, "coins-3", box), 42 / 36, width=EMBLEM, height=38, stretch=0)
        return Grid(
            [
                _way(
                    "board",
                    _("The board"),
                    count,
                    parts.framed(last, 52),
                    Page.BOARD,
                ),
                _way("shop", "La tiendita", _("The shop"), basket, Page.SHOP),
                _way(
                    "vuelta",
                    "La vuelta",
                    _("Six stops in a row") if has_the_cup else _("After the cup"),
                    pictures.emblem("vuelta", EMBLEM),
                    Page.VUELTA if has_the_cup else None,
                ),
            ],
            6,
        )

    def _start(self) -> Button:
        rival = self._rival
        saves = (one for one in self._begun_at(self._place) if RIVALS.get(one.setup.challenge) is rival)
        if saved := next(saves, None):
            return Button("start", _("Continue"), routes.Resume(saved.id))
        assert rival
        go = routes.SitDown(rival) if tour.is_open(self.profile, rival) else None
        return Button("start", _("Visit {name}", name=parts.name_of(rival)), go)

    def _begun_at(self, place: Place) -> list[Saved]:
        return [saved for saved in self._begun if tour.place_of(saved.setup) is place]

    def _show(self, place: Place) -> None:
        """Points out the place's latest unfinished match, whose rival is None if it is of version 1.1."""
        self.scrolled.down = 0
        self._place = place
        self._rival: Rival | None = tour.next_rival(self.profile, [place]) or place.rivals[0]
        if begun := self._begun_at(place):
            self._rival = RIVALS.get(begun[0].setup.challenge)

    def _choose(self, rival: Rival) -> None:
        self._rival = rival


def _way(id: str, name: str, line: str, picture: Node, action: Action | None) -> Node:
    lines = [Heading(name, 20, theme.COBALT if action else theme.FADED_INK), Text(line, 15, theme.FADED_INK)]
    content = Row([picture, Column(lines, 0, centred=True, width=60)], 7)
    fill = theme.IVORY if action else theme.QUIET_PAPER
    return Pressable(content, fill, theme.BRASS, (7, 5), id=id, action=action, label=f"{name}\n{line}", width=176)
