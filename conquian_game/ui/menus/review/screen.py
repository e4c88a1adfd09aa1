"""The review screen: the table of a finished deal, beside a page on one choice or on the whole deal."""

from collections.abc import Collection, Iterable
from functools import partial

from conquian_game.match.records import Record
from conquian_game.progress.shop import looks_at
from conquian_game.progress.tour import place_of
from conquian_game.settings import Settings
from conquian_game.table import pacing
from conquian_game.table.keymap import keymap_of
from conquian_game.table.review.analysis import Analysis
from conquian_game.table.review.playback import Playback
from conquian_game.table.tableau import SORTS
from conquian_game.ui import routes
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.geometry import Point
from conquian_game.ui.kit.layout import Choice, Column, Node, Picture, Row
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.menus.review import buttons, graph, keys, small_table, verdict, whole_deal
from conquian_game.ui.routes import Action, Go, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.announcer import Announcer
from conquian_game.ui.table.layout.motion import Motion
from conquian_game.ui.table.layout.scene import Scene, set_scene
from conquian_game.ui.table.paint.patio import paint_patio
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_names


class ReviewScreen(Screen):
    scene: Scene  # as last arranged
    focus = "onward"

    def __init__(self, app: Host, record: Record, playing: bool) -> None:
        super().__init__(app)
        self.playback = Playback(record)
        self.setup = record.setup
        self.place = place_of(self.setup)
        self.motion = Motion()
        self.seat = next(iter(self.setup.people), 0)
        self.step = 0
        self.open_hands = False
        self.playing = playing
        self.watching = playing  # the page is on the whole deal; otherwise on a choice, once Expert has studied them
        self._analyses = [
            Analysis(self.playback.deals, record.moves, seat, app.thinker) for seat in range(len(self.setup.seats))
        ]
        self._announcer = Announcer(app)
        self._dwelt = 0.0
        self._at_once = True
        self._set_out(at_once=True)

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.seat]

    @property
    def looks(self) -> Settings:
        return looks_at(self.place, self.app.settings) if self.place else self.app.settings

    def watch(self, step: int) -> None:
        """Shows a step of the whole deal."""
        self._go(step, watching=True)

    def judge(self, step: int) -> None:
        """Shows a choice, with no gliding of cards on the way."""
        self._go(step, watching=False)

    def update(self, seconds: float) -> bool:
        step = self.step
        moving = self.motion.moving
        seconds *= pacing.SPEEDS[self.app.settings.speed]
        self.motion.advance(seconds)
        if self.playing and not self.app.voice.busy:
            self._dwelt += seconds
            if self._dwelt >= self.playback.dwell(step):
                self._play_from(step + 1)
        arrived = self.analysis.update()
        if arrived and self.analysis.done and not self.watching:
            weightiest = self.analysis.weightiest
            self._go(self.playback.last if weightiest is None else weightiest, watching=weightiest is None)
        return arrived or moving or self.step != step

    def shortcut(self, key: Key) -> Action | None:
        id = keys.id_for(key, keymap_of(self.app.settings.shortcuts))
        if id == "player":
            return partial(self._choose_seat, (self.seat + (-1 if key.shift else 1)) % len(self.setup.seats))
        if key.name in ("left", "right") and self.focus == "player" and self.app.by_keyboard:
            return None
        if id is None:
            return self._announcer.read_out(key, self.scene.description)
        return self._actions()[id] or Go.STAY

    def keys_page(self) -> Route:
        return routes.Keys(None)

    def leave(self) -> None:
        self.analysis.pause()

    def least_size(self, pixels: Point) -> Point:
        return small_table.least_size(pixels)

    def arrange(self, ui: Canvas) -> None:
        setup = self.setup
        settings = self.app.settings
        you = self.seat if setup.people == [self.seat] else None  # a verdict's "you" is always the seat under review
        names = Names(shown_names(setup.seats), settings.faces_for(setup.rules.faces), you)
        position = self.playback.deals[self.step].position
        description = small_table.describe(setup, position, self.tableau, self.seat, names, ui.large)
        zones = small_table.zones_in(ui, setup.rules, self.seat)
        self.scene = set_scene(description, zones, self.motion, ui.focus if self.app.by_keyboard else ui.hover)
        if self._at_once or settings.reduced_motion:
            self.motion.finish()
        self._at_once = False
        ui.prepare(names.faces)

    def draw_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_patio, self.scene.zones.furniture, self.place.id if self.place else "patio")

    def draw(self, ui: Canvas) -> None:
        small_table.draw(ui, self.scene)
        paper = small_table.frame(ui)[0].inset(2 if ui.large else 8)
        widgets.paint_paper(ui, paper)
        ui.add(widgets.paper_control(paper))
        room = paper.inset(8, 4) if ui.large else paper.inset(14, 12)
        body, footer = self._page(ui.large)
        below, above = room.cut_bottom(footer.height_at(ui, room.w), 4 if ui.large else 10)
        place_scrolling(ui, body, above)
        footer.place(ui, below)
        small_table.draw_raised(ui, self.scene)

    def _page(self, large: bool) -> tuple[Node, Node]:
        """Returns what may scroll, and the buttons that stay under it."""
        table, analysis, actions = self.scene.description, self.analysis, self._actions()
        if self._at_a_choice:
            page = verdict.page(self.playback, analysis, self.step, table, self.judge, large)
            return page, buttons.at_a_choice(actions, large)
        painter = partial(
            graph.draw_graph, analysis, self.step, self.watch, self._open_choice, lambda: self.app.pointer
        )
        if not self.watching:  # the graph grows as the study goes on
            so_far = Picture(painter, height=90, grow=1, tallest=220)
            return Column([whole_deal.studying(analysis), so_far]), Row([buttons.close()])
        story = self.playback.story(self.step, self._shown, table.names)
        page = whole_deal.page(analysis, self.step, story, Picture(painter, height=90, grow=1), table.names, large)
        seats = dict(enumerate(table.names.seats))
        player = Choice("player", _("Player"), seats, self.seat, self._choose_seat, side_by_side=False, width=190)
        options = Row([player, buttons.hands(actions, self.open_hands)])
        return Column([page, options]), buttons.in_the_whole_deal(actions, self.playing, large)

    @property
    def _at_a_choice(self) -> bool:
        return self.analysis.done and not self.watching

    @property
    def _shown(self) -> Collection[int]:
        return range(len(self.setup.seats)) if self.open_hands else [self.seat]

    def _go(self, step: int, watching: bool) -> None:
        if not (watching and self.watching):
            self.scrolled.down = 0
        self.step = min(max(step, 0), self.playback.last)
        self.watching = watching
        self.playing = False
        self._dwelt = 0
        self._set_out(at_once=not watching)

    def _set_out(self, at_once: bool) -> None:
        """Sets the cards out. When other hands are shown, tokens stand for other cards, and must move `at_once`."""
        self.tableau = self.playback.tableau(self.step, self._shown, SORTS[self.app.settings.sort])
        self._at_once = at_once

    def _actions(self) -> dict[str, Action | None]:
        """Returns what each button and key does, or None where there is nowhere to go."""
        step, last, analysis = self.step, self.playback.last, self.analysis
        choices = analysis.choices if analysis.done else []
        earlier = self._to_choice(reversed([at for at in choices if at < step]))
        later = self._to_choice(at for at in choices if at > step)
        end = partial(self.watch, last) if step < last else None
        step_back = partial(self.watch, step - 1) if step else None
        step_on = partial(self.watch, step + 1) if end else None
        return {
            "first": partial(self.watch, 0),
            "previous": earlier if self._at_a_choice else step_back,
            "play": self._play_or_pause,
            "next": (later or end) if self._at_a_choice else step_on,
            "last": end,
            "previous_choice": earlier,
            "next_choice": later,
            "previous_mistake": self._to_mistake(-1),
            "next_mistake": self._to_mistake(1),
            "whole_deal": partial(self.watch, step),
            "choices": self._to_choice(sorted(choices, key=lambda at: abs(at - step))),
            "hands": self._turn_hands,
            "try": self._try_again if end else None,
        }

    def _to_choice(self, steps: Iterable[int]) -> Action | None:
        """Returns the way to the first of these choices."""
        return next((partial(self.judge, at) for at in steps), None)

    def _to_mistake(self, by: int) -> Action | None:
        """Returns the way to the next or the previous mistake. They go round in a ring, from the costliest."""
        mistakes = self.analysis.mistakes
        if not (self.analysis.done and mistakes):
            return None
        rank = (mistakes.index(self.step) + by) % len(mistakes) if self.step in mistakes else 0
        return partial(self.judge, mistakes[rank])

    def _open_choice(self, step: int) -> None:
        self._go(step, watching=not self.analysis.done)

    def _play_or_pause(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self._play_from((self.step + 1) % (self.playback.last + 1))

    def _play_from(self, step: int) -> None:
        self.watch(step)
        self.playing = step < self.playback.last

    def _turn_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._set_out(at_once=True)

    def _choose_seat(self, seat: int) -> None:
        self.analysis.pause()
        self.seat = seat
        self.watching = True  # this step is no choice of theirs
        self._set_out(at_once=True)

    def _try_again(self) -> Route:
        self.analysis.pause()
        self.playing = False
        match = self.playback.practice(self.step, self.seat)
        match.orders[self.seat] = self.tableau.cards(self.tableau.hands[self.seat])
        return routes.TryAgain(match)
