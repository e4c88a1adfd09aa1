"""After a visit: its tally, and either the picture on its way to the board or the points that are kept."""

from collections.abc import Sequence

from conquian_game.match.cast import Mood
from conquian_game.match.match import Match
from conquian_game.match.visit import TRAVELLER
from conquian_game.progress import tour
from conquian_game.progress.profile import POINTS_A_COIN
from conquian_game.progress.road import RIVALS, home_of
from conquian_game.progress.tour import VisitEnd
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.confetti import confetti
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Row, Sheet, Spoken, Text
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.match.patio_menu import PatioMenu
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.tabla import lines_filled, tabla
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words import tour as words
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_name, cause_text, points_text

FLIGHT_SECONDS = 1.4
CONFETTI_SECONDS = 3.5


class AfterAVisit(PatioMenu):
    focus = "onward"

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        assert match.setup.visit
        self._match, self._visit = match, match.setup.visit
        self._rival = RIVALS[match.setup.challenge]
        self.place = home_of(self._rival)
        self._person = app.store.people.everyone().at(match.setup.seats[TRAVELLER])
        self._outcome = tour.outcome(self._person, match)
        self._is_won = self._outcome in (VisitEnd.WON, VisitEnd.GIVEN, VisitEnd.OWNED)
        self._faces = app.settings.faces_for(match.setup.rules.faces)
        self._won = tour.pictures_won(self._person.profile)
        self._stars = [id for id, rival in RIVALS.items() if tour.has_a_star(self._person.profile, rival)]
        earlier = tour.profile_before(self._person, match)
        self._is_new_star = self._rival.picture in self._stars and not tour.has_a_star(earlier, self._rival)
        is_new_picture = self._outcome in (VisitEnd.WON, VisitEnd.GIVEN)
        self._row, self._column = lines_filled(self._won if is_new_picture else (), self._rival.picture)
        self._is_festive = self._is_won or self._is_new_star
        self._age = 0.0 if self._is_festive and not app.settings.reduced_motion else CONFETTI_SECONDS
        app.sound(Sound.WIN if self._is_festive else Sound.CHIPS)

    def update(self, seconds: float) -> bool:
        before = self._age
        self._age += seconds
        if self._is_won and before < FLIGHT_SECONDS / 2 <= self._age:  # the flight eases, so it has all but landed
            self.app.sound(Sound.LAY)
        return before < CONFETTI_SECONDS

    def back(self) -> Route:
        return Page.TOUR

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        confetti(ui, self._age / CONFETTI_SECONDS)

    def sheet(self, ui: Canvas) -> Sheet:
        headline, remark, speech = self._words()
        lines = [
            Heading(headline, 28 if ui.large else 40, theme.GLOW, align="centre"),
            Text(remark, 19, theme.CREAM, align="centre"),
            self._star(ui),
            Text(self._cheer(), 21, theme.GLOW, "bold", "centre"),
            parts.saying(ui, self._rival.character, Mood.PLEASED, Text(speech, 19 if ui.large else 22)),
            self._tally(),
        ]
        body: Node = Panes([Column(lines, 5, centred=True, width=600, stretch=3), self._picture(300)], 24)
        if ui.large and self._is_festive:  # the board must be in sight when the picture lands
            top = Row([Column(lines[:2], 4, centred=True, width=200), self._picture(120, stretch=0)])
            body = Column([top, *lines[2:]])
        return self.on_the_table(ui, body, *self._ways_on())

    def _words(self) -> tuple[str, str, str]:
        """Returns the headline, a remark under it, and what the rival says."""
        id, name = self._rival.picture, parts.name_of(self._rival)
        yours, rule = _("{picture} is yours!", picture=cause_name(id)), cause_text(id, self._faces)
        points = self._visit.carried + sum(self._match.points)
        match self._outcome:
            case VisitEnd.WON:
                return yours, rule, story.after(id)
            case VisitEnd.GIVEN:
                return (
                    yours,
                    _("You have been such good company that {name} wants you to have it.", name=name),
                    story.after(id),
                )
            case VisitEnd.OWNED:
                owned = _("{picture} was on your board already. Now you have its story too.", picture=cause_name(id))
                return _("You have beaten {name}!", name=name), owned, story.after(id)
            case VisitEnd.NOT_YET:
                left = _("Only {points} to go.", points=points_text(self._visit.target - points))
                return (words.kept_text(points) if points else _("Another visit?")), left, story.not_yet(id)
            case VisitEnd.AGAIN:
                return points_text(points), "", _("A good game. My table is always open to you.")

    def _star(self, ui: Canvas) -> Node | None:
        target = self._rival.target
        if self._is_new_star:
            text = _("A star! You scored all {points} in one visit.", points=points_text(target))
            return parts.starred(ui, Text(text, 21, theme.GLOW, "bold"), side=36)
        if self._outcome is VisitEnd.NOT_YET or self._rival.picture in self._stars:
            return None
        return parts.starred(ui, Text(words.star_text(False, target), 17, theme.CREAM), is_won=False, side=24)

    def _cheer(self) -> str:
        if self._row and self._column:
            return _("That fills a row and a column of the board!")
        if self._row:
            return _("That fills a row of the board!")
        return _("That fills a column of the board!") if self._column else ""

    def _tally(self) -> Node:
        visit, points = self._visit, self._match.points
        entries = [(_("Deal {number}", number=at), scored) for at, scored in enumerate(points, 1)]
        if visit.carried:
            entries.insert(0, (_("Earlier"), visit.carried))
        total = visit.carried + sum(points)
        figure = Text(words.progress_text(total, visit.target), 20, face="bold", width=150, stretch=0, align="centre")
        coins = sum(points) // POINTS_A_COIN
        gained = parts.coins(f"+{words.coins_text(coins)}", words.payment_text(coins), theme.INK) if coins else None
        sums = Row([parts.bar(total, visit.target, width=90), figure, gained])
        rate = Text(words.earning_text(), 16, theme.FADED_INK, align="right")
        return parts.paper(Column([_entries(entries), sums, rate], 2))

    def _picture(self, side: float, stretch: float = 1) -> Node:
        id = self._rival.picture
        if self._is_festive:
            along = self._age / FLIGHT_SECONDS if self._outcome in (VisitEnd.WON, VisitEnd.GIVEN) else 1
            lit = self._row + self._column
            return tabla(self._won, self._stars, lit, id, along, width=side, height=side, grow=1, stretch=stretch)
        lines = [
            parts.framed(id, 170, tallest=260, grow=1),
            Heading(cause_name(id), 26, theme.GLOW, align="centre"),
            Text(cause_text(id, self._faces), 18, theme.CREAM, align="centre"),
        ]
        return Column(lines, 4, centred=True, width=240, tallest=360)

    def _ways_on(self) -> list[Button]:
        if self._is_festive:
            return [Button("onward", _("Onward"), Page.TOUR)]
        can_swap = len(tour.pictures_for(self._person.profile, self._rival)) > len(self._visit.pictures)
        swap = [Button("swap", _("Other pictures"), routes.SitDown(self._rival))] if can_swap else []
        return [Button("map", _("To the map"), Page.TOUR), *swap, Button("onward", _("Play again"), self._again)]

    def _again(self) -> Route:
        person = self._person
        setup = tour.visit_to(person.profile, self._rival, person.seat, self._visit.pictures)
        return routes.Play(Match.start(setup, self.app.seed))


def _entries(entries: Sequence[tuple[str, int]]) -> Node:
    def entry(label: str, points: int) -> Node:
        lines = [Text(label, 16, theme.FADED_INK, align="centre"), Heading(str(points), 30, align="centre")]
        return Spoken(Column(lines, 0), with_state(label, points_text(points)), width=90)

    return Grid([entry(*one) for one in entries])
