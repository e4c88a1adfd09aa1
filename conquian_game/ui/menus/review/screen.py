"""The review screen: the table at one step of a finished deal, the graph below it and the verdict beside it."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

from conquian_game.match.records import Record
from conquian_game.rules.moves import Move
from conquian_game.table import pacing
from conquian_game.table.keymap import keymap_of
from conquian_game.table.review.analysis import Analysis
from conquian_game.table.review.playback import Playback
from conquian_game.table.tableau import SORTS
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.kit.layout import Button, Choice, Column, Grid, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.review import graph, keys, small_table, strip, verdict
from conquian_game.ui.routes import Action, Go, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.announcer import Announcer
from conquian_game.ui.table.layout.large import bare_zones
from conquian_game.ui.table.layout.motion import Motion
from conquian_game.ui.table.layout.scene import Scene, set_scene
from conquian_game.ui.table.paint.patio import paint_patio
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.people import shown_names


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
        if id == "player":
            return partial(self._choose_seat, (self.seat + (-1 if key.shift else 1)) % len(self.setup.seats))
        if key.name == "escape" and self.more:
            return self._turn_more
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
        description = small_table.describe(setup, position, self.tableau, self.seat, names, self._better_move())
        if ui.large:
            zones = bare_zones(small_table.large_frame(ui.box).table, setup.rules, self.seat, ui.zoom)
        else:
            zones = small_table.zones_in(small_table.frame(ui.box).table, setup.rules, self.seat)
        self.scene = set_scene(description, zones, self.motion, ui.focus if self.app.by_keyboard else ui.hover)
        if self._at_once or settings.reduced_motion:
            self.motion.finish()
        self._at_once = False
        ui.prepare(names.faces)

    def draw_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_patio, self.scene.zones.furniture)

    def draw(self, ui: Canvas) -> None:
        """Lays the parts round the table, or at a large text size in one column beside it."""
        zones, names, actions = self.scene.zones, self.scene.description.names, self._actions()
        opinion, story, figures = self._opinion(names), self._story(names), strip.figures(self.analysis)
        chances = Spoken(Picture(self._paint_graph, height=170 if ui.large else 0))
        back = Button("back", _("Back"), Go.BACK, Style.WOOD, size=18)
        previous, following = strip.arrows(actions)
        small_table.draw(ui, self.scene)
        if ui.large:
            frame = small_table.large_frame(ui.box)
            ui.plate(frame.strip, theme.PAPER, theme.BRASS, radius=0, line=2)
            parts = [opinion, story, *self._ways_on(actions), figures, chances, *self._ways_to_watch(names)]
            place_scrolling(ui, Column(parts), frame.verdict)
            Row([back, previous, following], 4).place(ui, frame.tools)
        else:
            frame = small_table.frame(ui.box)
            story.place(ui, _paper(ui, small_table.story_box(zones)))
            ways = self._ways_to_watch(names) if self.more else self._ways_on(actions)
            opinion.grow = 1
            place_scrolling(ui, Column([opinion, *ways]), _paper(ui, frame.verdict))
            more = Button("more", _("Less") if self.more else _("More"), self._turn_more, Style.WOOD, size=18)
            Grid([back, more]).place(ui, frame.tools)
            Row([figures, previous, chances, following]).place(ui, _paper(ui, frame.strip))
        small_table.draw_raised(ui, self.scene)

    @property
    def _shown(self) -> Collection[int]:
        return range(len(self.setup.seats)) if self.open_hands else [self.seat]

    def _set_out(self, at_once: bool) -> None:
        """Sets the cards out. When other hands are shown, tokens stand for other cards, and must move `at_once`."""
        self.tableau = self.playback.tableau(self.step, self._shown, SORTS[self.app.settings.sort])
        self._at_once = at_once

    def _actions(self) -> dict[str, Action | None]:
        """Returns what each button and key does, or None where there is nowhere to go."""
        last = self.playback.last
        analysis = self.analysis
        return {
            "first": self._back_to([0]),
            "previous": self._back_to(range(last)),
            "play": self._play_or_pause,
            "next": self._on_to(range(last + 1)),
            "last": self._on_to([last]),
            "previous_choice": self._back_to(analysis.choices),
            "next_choice": self._on_to(analysis.choices),
            "previous_mistake": self._to_mistake(-1),
            "next_mistake": self._to_mistake(1),
            "hands": self._turn_hands,
            "try": self._try_again if self.step < last else None,
        }

    def _back_to(self, steps: Iterable[int]) -> Action | None:
        earlier = [at for at in steps if at < self.step]
        return partial(self.go, max(earlier)) if earlier else None

    def _on_to(self, steps: Iterable[int]) -> Action | None:
        later = [at for at in steps if at > self.step]
        return partial(self.go, min(later)) if later else None

    def _to_mistake(self, by: int) -> Action | None:
        """Returns the way to the next or the previous mistake. They go round in a ring, from the costliest."""
        mistakes = self.analysis.mistakes
        if not self.analysis.done or mistakes in ([], [self.step]):
            return None
        rank = (mistakes.index(self.step) + by) % len(mistakes) if self.step in mistakes else 0
        return partial(self._jump, mistakes[rank])

    def _jump(self, step: int) -> None:
        """Goes to a step with no gliding of cards on the way."""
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

    def _paint_graph(self, ui: Canvas, box: Box) -> None:
        graph.draw_graph(ui, box, self.analysis, self.step, self.go, lambda: self.app.pointer)

    def _story(self, names: Names) -> Node:
        count = _("Step {step} of {last}", step=self.step, last=self.playback.last)
        told = Text(self.playback.story(self.step, self._shown, names), 18, align="centre", grow=1)
        return Column([Text(count, 15, theme.FADED_INK, align="centre"), told], 0)

    def _opinion(self, names: Names) -> Node:
        if self.analysis.done and self.step in self.analysis.choices and not self._left_alone:
            return verdict.of_a_choice(self.analysis, self.step, self.playback.choice(self.step, names), names)
        return verdict.overview(self.analysis, names)

    def _ways_on(self, actions: Mapping[str, Action | None]) -> list[Node | None]:
        mistakes, onward = self.analysis.mistakes, actions["next_mistake"]
        at_the_last = mistakes[-1:] == [self.step]
        label = _("Next mistake") if self.step in mistakes[:-1] else _("Costliest mistake")
        label = label if mistakes[1:] else _("The only mistake")
        return [
            Button("next_mistake", label, onward, Style.PAPER if at_the_last else Style.MAIN) if onward else None,
            Button(
                "try",
                _("Try again from here"),
                actions["try"],
                Style.MAIN if at_the_last else Style.PAPER,
            ),
        ]

    def _ways_to_watch(self, names: Names) -> list[Node | None]:
        play = pgettext("playback", "Pause") if self.playing else pgettext("playback", "Play")
        hands = _("Hide other hands") if self.open_hands else _("Show all hands")
        seats = dict(enumerate(names.seats))
        buttons = [
            Button("play", play, self._play_or_pause, Style.COBALT, size=16),
            Button("hands", hands, self._turn_hands, size=16),
        ]
        return [
            Choice("player", _("Player"), seats, self.seat, self._choose_seat, side_by_side=False),
            Row(buttons),
        ]


def _paper(ui: Canvas, box: Box) -> Box:
    """Lays a sheet over the table, and returns the room on it."""
    widgets.paint_paper(ui, box)
    ui.add(widgets.paper_control(box))
    return box.inset(12, 8)
