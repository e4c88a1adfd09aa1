"""The review screen: the table at one step of a finished deal, the graph below it and the verdict beside it."""

from collections.abc import Collection, Iterable
from functools import partial

from conquian_game.match.records import Record
from conquian_game.rules.moves import Move
from conquian_game.table import pacing
from conquian_game.table.description import Sheets
from conquian_game.table.keymap import keymap_of
from conquian_game.table.tableau import SORTS
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, scrolling
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.forms import Choice
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.room import paint_plain_cloth
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.review import graph, keys, small_table, strip, verdict
from conquian_game.ui.menus.review.analysis import Analysis
from conquian_game.ui.menus.review.ids import Actions, Id
from conquian_game.ui.menus.review.playback import Playback
from conquian_game.ui.routes import Action, Go, Item, Page, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.announcer import Announcer
from conquian_game.ui.table.layout.large import room_for_words
from conquian_game.ui.table.layout.motion import Motion
from conquian_game.ui.table.layout.scene import Scene, set_scene
from conquian_game.ui.table.layout.window import zones_for
from conquian_game.ui.table.paint.column import paint_paper
from conquian_game.ui.table.paint.patio import paint_patio
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.people import shown_names

STEP_COUNT_HEIGHT = 22
BUTTONS_HEIGHT = 96  # two rows
GRAPH_HEIGHT = 170  # in a column
GAP = 8


class ReviewScreen(Screen):
    scene: Scene  # as last arranged

    def __init__(self, app: Host, record: Record, playing: bool) -> None:
        super().__init__(app)
        self.playback = Playback(record)
        self.setup = record.setup
        self.motion = Motion()
        self.seat = next(iter(self.setup.people), 0)
        self.step = 0
        self.open_hands = False
        self.playing = playing
        self.more = playing  # the playback and the other players are offered
        self._left_alone = not playing  # then it goes to the costliest mistake, or stays on the summary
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

    def go(self, step: int) -> None:
        self.step = min(max(step, 0), self.playback.last)
        self.playing = False
        self._left_alone = False
        self._dwelt = 0
        self.scrolled.down = 0
        self._set_out(at_once=False)

    def update(self, seconds: float) -> bool:
        step = self.step
        moving = self.motion.moving
        seconds *= pacing.SPEEDS[self.app.settings.speed]
        self.motion.advance(seconds)
        if self.playing and not self.app.voice.busy:
            self._dwelt += seconds
            if self._dwelt >= self.playback.dwell(step):
                self.go(step + 1)
                self.playing = self.step < self.playback.last
        arrived = self.analysis.update()
        if arrived and self._left_alone and self.analysis.done and self.analysis.mistakes:
            self._jump(self.analysis.mistakes[0])
        return arrived or moving or self.step != step

    def shortcut(self, key: Key) -> Action | None:
        id = keys.id_for(key, keymap_of(self.app.settings.shortcuts))
        if id is Id.PLAYER:
            return partial(self._choose_seat, (self.seat + (-1 if key.shift else 1)) % len(self.setup.seats))
        if key.name == "escape" and self.more:
            return self._turn_more
        if key.name in ("left", "right") and self.focus is Id.PLAYER and self.app.by_keyboard:
            return None
        if id is None:
            return self._announcer.read_out(key, self.scene.description)
        return self._actions()[id] or Go.STAY

    def keys_page(self) -> Route:
        return Page.REVIEW_KEYS

    def leave(self) -> None:
        self.analysis.pause()

    def arrange(self, ui: Canvas) -> None:
        setup = self.setup
        settings = self.app.settings
        you = self.seat if setup.people == [self.seat] else None  # a verdict's "you" is always the seat under review
        names = Names(shown_names(setup.seats), settings.faces_for(setup.rules.faces), you)
        position = self.playback.deals[self.step].position
        description = small_table.describe(setup, position, self.tableau, self.seat, names, self._better_move())
        if ui.large:
            zones = zones_for(ui.box, setup.rules, self.seat, Sheets(), ui.zoom)
        else:
            zones = small_table.zones_in(small_table.frame(ui.box).table, setup.rules, self.seat)
        if settings.large_print:
            zones = zones.with_whole_hand()
        self.scene = set_scene(description, zones, self.motion, ui.focus if self.app.by_keyboard else ui.hover)
        if self._at_once or settings.reduced_motion:
            self.motion.finish()
        self._at_once = False
        ui.prepare(names.faces)

    def draw_backdrop(self, ui: Canvas) -> None:
        if ui.large:
            ui.backdrop(paint_plain_cloth)
        else:
            ui.backdrop(paint_patio, self.scene.zones.furniture)

    def draw(self, ui: Canvas) -> None:
        frame = small_table.frame(ui.box)
        names = self.scene.description.names
        actions = self._actions()
        small_table.draw(ui, self.scene)
        self._draw_story(ui, small_table.story_box(self.scene.zones), names)
        self._draw_verdict(ui, frame.verdict, names, actions)
        self._draw_tools(ui, frame.tools)
        plot = strip.draw_strip(ui, frame.strip, self.analysis, actions)
        self._draw_graph(ui, plot)
        small_table.draw_raised(ui, self.scene)

    def reflows(self, ui: Canvas) -> bool:
        return ui.large

    def draw_reflowed(self, ui: Canvas) -> None:
        zones = self.scene.zones
        names = self.scene.description.names
        actions = self._actions()
        small_table.draw(ui, self.scene)
        paint_paper(ui, zones)
        with scrolling(ui, room_for_words(zones, zones.tools.y)) as column:
            if self._judges():
                verdict.flow_verdict(column, self.analysis, self.step, self.playback.choice(self.step, names), names)
            else:
                verdict.flow_overview(column, self.analysis, names)
            column.text(_("Step {step} of {last}", step=self.step, last=self.playback.last), 15, theme.FADED_INK)
            column.text(self.playback.story(self.step, self._shown, names), 18)
            for item, style in self._ways_on(actions):
                column.button(item, style)
            strip.flow_figures(column, self.analysis)
            self._draw_graph(ui, column.row(GRAPH_HEIGHT))
            self._draw_players(ui, column.row(least_height(ui)), names)
            for item in self._ways_to_watch():
                column.button(item)
        back, arrows = zones.tools.columns(2, GAP)
        previous, following = arrows.columns(2, GAP)
        widgets.button(ui, Id.BACK, back, _("Back"), Go.BACK, Style.WOOD, size=18)
        strip.draw_arrows(ui, previous, following, actions)
        small_table.draw_raised(ui, self.scene)

    def _draw_graph(self, ui: Canvas, box: Box) -> None:
        with ui.told(""):
            graph.draw_graph(ui, box, self.analysis, self.step, self.go, lambda: self.app.pointer)

    def _judges(self) -> bool:
        return self.analysis.done and self.step in self.analysis.choices and not self._left_alone

    @property
    def _shown(self) -> Collection[int]:
        return range(len(self.setup.seats)) if self.open_hands else [self.seat]

    def _set_out(self, at_once: bool) -> None:
        """`at_once` is for when other hands are shown: tokens then stand for other cards, and must not glide."""
        self.tableau = self.playback.tableau(self.step, self._shown, SORTS[self.app.settings.sort])
        self._at_once = at_once

    def _actions(self) -> Actions:
        last = self.playback.last
        analysis = self.analysis
        return {
            Id.FIRST: self._back_to([0]),
            Id.PREVIOUS: self._back_to(range(last)),
            Id.PLAY: self._play_or_pause,
            Id.NEXT: self._on_to(range(last + 1)),
            Id.LAST: self._on_to([last]),
            Id.PREVIOUS_CHOICE: self._back_to(analysis.choices),
            Id.NEXT_CHOICE: self._on_to(analysis.choices),
            Id.PREVIOUS_MISTAKE: self._to_mistake(-1),
            Id.NEXT_MISTAKE: self._to_mistake(1),
            Id.HANDS: self._turn_hands,
            Id.TRY: self._try_again if self.step < last else None,
        }

    def _back_to(self, steps: Iterable[int]) -> Action | None:
        earlier = [at for at in steps if at < self.step]
        return partial(self.go, max(earlier)) if earlier else None

    def _on_to(self, steps: Iterable[int]) -> Action | None:
        later = [at for at in steps if at > self.step]
        return partial(self.go, min(later)) if later else None

    def _to_mistake(self, by: int) -> Action | None:
        """Round and round, from the costliest."""
        mistakes = self.analysis.mistakes
        if not self.analysis.done or mistakes in ([], [self.step]):
            return None
        rank = (mistakes.index(self.step) + by) % len(mistakes) if self.step in mistakes else 0
        return partial(self._jump, mistakes[rank])

    def _jump(self, step: int) -> None:
        """With no flurry of cards on the way."""
        self.go(step)
        self._at_once = True

    def _turn_more(self) -> None:
        self.more = not self.more

    def _play_or_pause(self) -> None:
        playing = not self.playing
        if playing:
            self.go((self.step + 1) % (self.playback.last + 1))
        self.playing = playing and self.step < self.playback.last

    def _turn_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._set_out(at_once=True)

    def _choose_seat(self, seat: int) -> None:
        self.analysis.pause()
        self.seat = seat
        self._set_out(at_once=True)

    def _try_again(self) -> Route:
        self.analysis.pause()
        self.playing = False
        match = self.playback.practice(self.step, self.seat)
        match.orders[self.seat] = self.tableau.cards(self.tableau.hands[self.seat])
        return routes.TryAgain(match)

    def _better_move(self) -> Move | None:
        judged = self.analysis.verdicts.get(self.step)
        return judged.better.move if judged and judged.better else None

    def _draw_story(self, ui: Canvas, box: Box, names: Names) -> None:
        widgets.paper(ui, box)
        count, story = box.inset(12, 6).cut_top(STEP_COUNT_HEIGHT)
        ui.text(_("Step {step} of {last}", step=self.step, last=self.playback.last), count, 15, theme.FADED_INK)
        ui.text(self.playback.story(self.step, self._shown, names), story, 18, theme.INK)

    def _draw_verdict(self, ui: Canvas, box: Box, names: Names, actions: Actions) -> None:
        widgets.paper(ui, box)
        buttons, room = box.inset(12, 10).cut_bottom(BUTTONS_HEIGHT, GAP)
        if self._judges():
            verdict.draw_verdict(ui, room, self.analysis, self.step, self.playback.choice(self.step, names), names)
        else:
            verdict.draw_overview(ui, room, self.analysis, names)
        if self.more:
            self._draw_more(ui, buttons, names)
        else:
            self._draw_ways_on(ui, buttons, actions)

    def _ways_on(self, actions: Actions) -> list[tuple[Item, Style]]:
        mistakes, onward = self.analysis.mistakes, actions[Id.NEXT_MISTAKE]
        again = Item(Id.TRY, _("Try again from here"), actions[Id.TRY])
        ways = [(again, Style.MAIN if mistakes[-1:] == [self.step] else Style.PAPER)]
        if onward:
            label = _("Next mistake") if self.step in mistakes[:-1] else _("Costliest mistake")
            item = Item(Id.NEXT_MISTAKE, label if mistakes[1:] else _("The only mistake"), onward)
            ways.insert(0, (item, Style.PAPER if self.step == mistakes[-1] else Style.MAIN))
        return ways

    def _ways_to_watch(self) -> tuple[Item, Item]:
        play = pgettext("playback", "Pause") if self.playing else pgettext("playback", "Play")
        hands = _("Hide other hands") if self.open_hands else _("Show all hands")
        return Item(Id.PLAY, play, self._play_or_pause), Item(Id.HANDS, hands, self._turn_hands)

    def _draw_ways_on(self, ui: Canvas, box: Box, actions: Actions) -> None:
        ways = self._ways_on(actions)
        for (item, style), row in zip(ways, box.rows(2, GAP)[-len(ways) :], strict=True):
            widgets.button(ui, item.id, row, item.label, item.action, style)

    def _draw_more(self, ui: Canvas, box: Box, names: Names) -> None:
        player, below = box.rows(2, GAP)
        self._draw_players(ui, player, names)
        for item, cell in zip(self._ways_to_watch(), below.columns(2, GAP), strict=True):
            widgets.button(
                ui, item.id, cell, item.label, item.action, Style.COBALT if item.id is Id.PLAY else Style.PAPER, size=16
            )

    def _draw_players(self, ui: Canvas, box: Box, names: Names) -> None:
        Choice(Id.PLAYER, _("Player"), dict(enumerate(names.seats)), self.seat, self._choose_seat).draw_options(ui, box)

    def _draw_tools(self, ui: Canvas, box: Box) -> None:
        back, more = box.columns(2, GAP)
        widgets.button(ui, Id.BACK, back, _("Back"), Go.BACK, Style.WOOD, size=18)
        widgets.button(ui, Id.MORE, more, _("Less") if self.more else _("More"), self._turn_more, Style.WOOD, size=18)
