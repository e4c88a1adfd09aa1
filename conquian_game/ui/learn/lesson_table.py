"""A lesson, played on the real table."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from conquian_game.match.match import Match, Setup
from conquian_game.rules.ruleset import Rules
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.learn import note
from conquian_game.ui.learn.course import LESSONS
from conquian_game.ui.learn.lesson import TEACHER, Goal, Lesson
from conquian_game.ui.learn.pupil import Pupil
from conquian_game.ui.learn.teacher import Teacher
from conquian_game.ui.table import marks
from conquian_game.ui.table.prompts import Answer, Prompt, prompt_for
from conquian_game.ui.table.screen import TableScreen
from conquian_game.ui.table.zones import Zones
from conquian_game.words.cards import Names
from conquian_game.words.games import usual_seats
from conquian_game.words.i18n import N_, _
from conquian_game.words.refusals import refusal_text

_RANKS = {"ace": "1o", "jack": "10o", "queen": "11o", "king": "12o"}
_BUTTONS: dict[Goal, list[Hashable]] = {
    "pass": ["pass"],
    "give": ["give"],
    "force": ["force", ("force", TEACHER)],
    "read": ["next"],
}


def first_game(app: App) -> None:
    seats = usual_seats(app.settings.setup, [None, "easy"])
    routes.play(app, Match.start(Setup(Rules.preset("mexican"), seats), app.seed))


class LessonTable(TableScreen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.lesson = lesson
        self._said = ""  # stays up while the teacher moves
        super().__init__(app, lesson.match(), fresh=not lesson.played)

    def direct(self, fresh: bool) -> Teacher:
        return Teacher(self.app, self.match, self.lesson, fresh)

    def handle(self) -> Pupil:
        self.pupil = Pupil(self.director, self.app.thinker, self.lesson.steps)
        return self.pupil

    def update(self, seconds: float) -> bool:
        done = self.app.settings.lessons_done
        if self.pupil.done and self.lesson.id not in done:
            self.app.change(lessons_done=(*done, self.lesson.id))
        return super().update(seconds)

    def tools(self) -> list[Answer]:
        usual = {tool.id: tool for tool in super().tools()}
        return [
            usual["sort-suit"],
            usual["sort-rank"],
            Answer("restart", _("Restart"), partial(self._open, self.lesson), "wood"),
            Answer("skip", _("Skip"), self._go_on if self._following else self.app.pop, "wood"),
            Answer("lessons", _("Lessons"), self.app.pop, "wood"),
            usual["menu"],
        ]

    def rings(self) -> dict[int, str]:
        return dict.fromkeys(self._lit(), marks.HINTED) | dict.fromkeys(self.pupil.selected, marks.SELECTED)

    def draw_lights(self, ui: Canvas) -> None:
        pupil, zones = self.pupil, self.scene.zones
        seat = zones.seats[TEACHER]
        places = {"take": zones.felt, "try meld": zones.felt, "try hand": zones.hand, "try seat": seat, "force": seat}
        place = zones.centre.box.inset(-8) if pupil.parting else places.get(pupil.step.goal)
        if place and pupil.deciding and not self.touch.drag:
            ui.plate(place, "#00000020", marks.HINTED, radius=14, line=3)
        for control in ui.controls:  # in a game the keyboard has no business there
            control.focusable |= control.id == ("seat", TEACHER) and pupil.step.goal == "try seat"

    def draw_words(self, ui: Canvas, zones: Zones, names: Names) -> None:
        pupil, step = self.pupil, self.pupil.step
        if self.director.waiting:
            self._said = self._worded(step.then if step.then and pupil.parting else step.say, names)
        wrong = refusal_text(pupil.refusal, names) if pupil.refusal else self._worded(pupil.objection, names)
        heading = _("Not like that") if wrong else _(self.lesson.title)
        text = wrong or self._said or _(self.lesson.summary)
        note.draw_note(ui, zones.notes, heading, text, pupil.at, len(pupil.steps), bool(wrong))
        self.draw_prompt(ui, zones, self._prompt(names))

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        if not self.director.waiting or self.touch.drag:
            return
        for token in self._lit():
            if token not in (*self.pupil.selected, marks.received(self.pupil)):  # which has a tag already
                note.point_at(ui, self.scene.motion.glides[token].pose.box)
        for control in ui.controls:
            if control.id in _BUTTONS.get(self.pupil.step.goal, ()):
                ui.plate(control.box.inset(-5), theme.CLEAR, marks.HINTED, radius=14, line=3)

    def _arrange(self, ui: Canvas) -> Zones:
        """The side panel would leave no cloth for the note, so the note takes its place."""
        zones = super()._arrange(ui)
        return replace(zones, side=None, notes=zones.side or zones.notes)

    def _lit(self) -> list[int]:
        pupil = self.pupil
        if not pupil.deciding or pupil.picked is not None:
            return []
        if pupil.parting:
            return [token for token in pupil.tokens(pupil.step.spare) if token in pupil.hand]
        wanted = pupil.tokens(pupil.step.cards)
        begun = [meld for meld in pupil.draft.melds if set(meld) <= set(wanted)] if pupil.draft else []
        return [token for token in wanted if token not in max(begun, key=len, default=())]

    def _prompt(self, names: Names) -> Prompt:
        pupil, waiting = self.pupil, self.director.waiting
        if waiting and pupil.done:
            label = _("Next lesson") if self._following else _("Play a first game")
            again = Answer("again", _("Repeat the lesson"), partial(self._open, self.lesson), "wood")
            return Prompt(_("Lesson complete."), [again, Answer("next", label, self._go_on, "main", "space")])
        if pupil.verdict:
            onward = Answer("next", _("I see"), pupil.go_on, "main", "space")
            return Prompt(refusal_text(pupil.verdict, names), [onward], alarm=True)
        prompt = prompt_for(pupil, names)
        if waiting:  # the note has the reason for any refusal, so this line can keep showing the way forward
            prompt.status, prompt.alarm = self._worded(self._instruction(), names), False
        if pupil.step.goal != "pass" and not prompt.text:  # the brightest button must not be the wrong one
            prompt.answers = [each._replace(style="wood") if each.id == "pass" else each for each in prompt.answers]
        return prompt

    def _instruction(self) -> str:
        pupil = self.pupil
        if pupil.step.goal == "pass":
            return N_("Pass: press the lit button, or the space bar.")
        if pupil.parting and not pupil.giving:
            return N_("Now discard: drag a lit card to the centre.")
        if pupil.all_laid:
            return N_("Not a meld yet. Drag the lit cards onto one another, or put all back.")
        return pupil.step.do

    def _worded(self, message: str, names: Names) -> str:
        centre, ranks = self.director.position.centre, {word: names.rank(card) for word, card in _RANKS.items()}
        return message and _(message, name=names.seats[TEACHER], card=centre and names.card(centre), **ranks)

    @property
    def _following(self) -> tuple[Lesson, ...]:
        return LESSONS[LESSONS.index(self.lesson) + 1 :]

    def _go_on(self) -> None:
        if self._following:
            self._open(self._following[0])
        else:
            first_game(self.app)

    def _open(self, lesson: Lesson) -> None:
        self.app.pop()
        self.app.push(LessonTable(self.app, lesson))
