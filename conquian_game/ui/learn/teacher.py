"""The other seat in a lesson, whose moves are written down."""

from dataclasses import replace

from conquian_game.match.match import Match
from conquian_game.rules.moves import Move
from conquian_game.ui.app import App
from conquian_game.ui.learn.lesson import Lesson
from conquian_game.ui.table.director import Director
from conquian_game.ui.table.lookahead import Lookahead


class _Script(Lookahead):
    def think(self) -> None:
        """Its moves are all there from the start."""


class Teacher(Director):
    def __init__(self, app: App, match: Match, lesson: Lesson, fresh: bool) -> None:
        self._script = _Script(match, app.thinker)
        self._script.moves.extend(Move.parse(move) for step in lesson.steps for move in step.reply)
        # The pupil makes every pass himself, and nothing is saved.
        super().__init__(match, app.thinker, lambda: replace(app.settings, auto_pass=False), lambda match: None, fresh)

    def look_ahead(self) -> Lookahead:
        return self._script
