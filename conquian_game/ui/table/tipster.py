"""Shows a lone person one tip from each decision to the next, and remembers that they have had it."""

from collections.abc import Hashable

from conquian_game.progress.facts import Fact, Topic
from conquian_game.table.description import Activity, Description
from conquian_game.table.tips import Subject, Tip, tips_for
from conquian_game.ui.screen import Host


class Tipster:
    def __init__(self, app: Host, person: str) -> None:
        self._app = app
        self._person = person
        self._had = set(app.store.person(person).tips)
        self.tip: Tip | None = None
        self._moment: Hashable = None
        self._setting: Hashable = None  # as it was when the tip came

    def follow(self, now: Description) -> None:
        setting = now.sheets, now.cambio is None
        wants_the_room = now.fortune or now.sheets.log or (now.prompt and now.prompt.hint)
        if wants_the_room or setting != self._setting:
            self.put_away()
        if now.prompt and now.prompt.hint:  # they have found the bulb by themselves
            self._remember(Subject.HINT)
        if self.tip and now.moment != self._moment:  # they have played on with it in sight
            self._remember(self.tip.subject)
        if now.activity is not Activity.WAITING or now.moment == self._moment:
            return
        self._moment = now.moment
        self.put_away()
        if not (wants_the_room or now.note):
            self._show_the_next(now)
        self._setting = setting

    def put_away(self) -> None:
        if self.tip:
            self._remember(self.tip.subject)
        self.tip = None

    def _remember(self, subject: Subject) -> None:
        if subject not in self._had:
            self._had.add(subject)
            store = self._app.store
            store.people.note(store.person(self._person), [Fact(Topic.TIP, subject.value)])

    def _show_the_next(self, now: Description) -> None:
        due = tips_for(now, self._app.device, large=self._app.settings.text_size != "normal")
        self.tip = next((tip for tip in due if tip.subject not in self._had), None)
        if self.tip:
            self._app.voice.say(self.tip.text)
