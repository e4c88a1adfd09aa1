"""The map, and beside it the place that is pointed out, with one button to sit down there."""

from conquian_game.match.match import Match
from conquian_game.match.saved import Saved
from conquian_game.progress import tour
from conquian_game.progress.tour import PLACES, Challenge, Place
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Panes, Sheet
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import sheet
from conquian_game.ui.menus.tour.country import country
from conquian_game.ui.routes import Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _


class TourMap(Personal):
    focus = "start"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resurface()

    def resurface(self) -> None:
        super().resurface()
        self._begun = self._matches_begun()
        self._due = tour.next_challenge(self.profile)
        begun = (tour.CHALLENGES[id] for id in self._begun)
        self._challenge = self._due or next(begun, PLACES[-1].challenges[-1])

    def sheet(self, ui: Canvas) -> Sheet:
        about = sheet.about_the_place(self.profile, self._challenge, self._choose, is_far_from_the_map=ui.large)
        body = Panes([about, country(self.profile, tour.place_of(self._challenge.id), self._visit)], 12, backwards=True)
        aside = [self.person_button(), sheet.purse(self.profile.purse)]
        return Sheet("", body, [back_button(), self._start()], aside=aside, paper=False)

    def _start(self) -> Button:
        challenge = self._challenge
        if saved := self._begun.get(challenge.id):
            return Button("start", _("Continue"), routes.Resume(saved.id))
        if not tour.is_open(self.profile, challenge):
            return Button("start", _("Win the matches before it"), None)
        return Button("start", _("Play again") if tour.has_won(self.profile, challenge) else _("Sit down"), self._play)

    def _matches_begun(self) -> dict[str, Saved]:
        """Returns the latest unfinished match of each challenge."""
        begun: dict[str, Saved] = {}
        for saved in self.app.store.saved_matches():
            if saved.setup.challenge and saved.counts_for(self.person.id):
                begun.setdefault(saved.setup.challenge, saved)
        return begun

    def _visit(self, place: Place) -> None:
        self.scrolled.down = 0
        self._challenge = self._due if self._due and self._due in place.challenges else place.challenges[0]

    def _choose(self, challenge: Challenge) -> None:
        self._challenge = challenge

    def _play(self) -> Route:
        return routes.Play(Match.start(self._challenge.setup(self.person.seat), self.app.seed))
