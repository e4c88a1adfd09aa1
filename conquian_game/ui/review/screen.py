"""The review screen: the table at one step of a finished deal, the graph below it and the verdict beside it."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from conquian_game.match.records import Record
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action, Control, Key
from conquian_game.ui.review import graph, strip, verdict
from conquian_game.ui.review.analysis import Analysis
from conquian_game.ui.review.playback import Playback
from conquian_game.ui.screen import Screen
from conquian_game.ui.table import marks, pacing
from conquian_game.ui.table.director import SORTS
from conquian_game.ui.table.layout import Arrangement
from conquian_game.ui.table.scene import Scene
from conquian_game.ui.table.seats import Player, players_at
from conquian_game.ui.table.zones import GAP, Zones, zones_for
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _


class ReviewScreen(Screen):
    reviewing = True

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.playback, self.setup, self.scene = Playback(record), record.setup, Scene()
        self.seat = next(iter(self.setup.people), 0)
        self._analyses = [
            Analysis(self.playback.deals, record.moves, seat, app.thinker) for seat in range(len(self.setup.seats))
        ]
        self.step, self.open_hands = 0, False
        self.playing = not app.screens  # opened by `conquian replay`
        self._dwelt, self._at_once = 0.0, True
        self._set_out(at_once=True)

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.seat]

    def go(self, step: int) -> None:
        self.step, self.playing, self._dwelt = min(max(step, 0), self.playback.last), False, 0
        self._set_out()

    def update(self, seconds: float) -> bool:
        step, moving = self.step, self.scene.motion.moving
        seconds *= pacing.SPEEDS[self.app.settings.speed]
        self.scene.motion.advance(seconds)
        if self.playing:
            self._dwelt += seconds
            if self._dwelt >= self.playback.dwell(step):
                self.go(step + 1)
                self.playing = self.step < self.playback.last
        return self.analysis.update() or moving or self.step != step

    def key(self, key: Key) -> bool:
        if key.ctrl or (key.name in ("left", "right") and self.focus == "seat" and self.app.inputs.by_keyboard):
            return False
        keys = {
            "home": "first",
            "left": "previous",
            "space": "play",
            "right": "next",
            "end": "last",
            "up": "previous-mistake" if key.shift else "previous-choice",
            "down": "next-mistake" if key.shift else "next-choice",
            "m": "previous-mistake" if key.shift else "next-mistake",
            "h": "hands",
            "t": "try",
        }
        if key.name == "s":
            self._choose_seat((self.seat + (-1 if key.shift else 1)) % len(self.setup.seats))
        elif act := self._actions().get(keys.get(key.name, "")):
            act()
        return key.name in (*keys, "s")

    def leave(self) -> None:
        self.analysis.pause()

    def draw(self, ui: Canvas) -> None:
        scene, seat, actions = self.scene, self.seat, self._actions()
        zones, below = self._zones(ui.box)
        own = Arrangement.of(self.tableau, seat)
        pointed = ui.focus if self.app.inputs.by_keyboard else ui.hover
        own.enlarged = next((other for other in zones.seats if pointed == ("seat", other)), None)
        scene.arrange(ui, zones, self.tableau, own, {})
        if self._at_once:
            scene.motion.finish()
            self._at_once = False
        names = Names([name for name, _level in self.setup.seats], scene.faces)
        self._draw_sheets(ui, zones, names, actions)
        legend, plot = strip.draw_strip(ui, below, self.analysis, names, actions, self.playing).cut_left(156, 6)
        graph.draw_legend(ui, legend, self.analysis, self.step)
        graph.draw_graph(ui, plot, self.analysis, self.step, self.go, lambda: self.app.inputs.pointer)
        position = self.playback.deals[self.step].position
        lit = position.winner if position.to_move is None else position.to_move
        self._draw_table(ui, zones, players_at(self.setup, self.tableau, seat, lit))

    @property
    def _shown(self) -> Collection[int]:
        return range(len(self.setup.seats)) if self.open_hands else [self.seat]

    def _set_out(self, at_once: bool = False) -> None:
        """`at_once` is for when other hands are shown: tokens then stand for other cards, and must not glide."""
        self.tableau = self.playback.tableau(self.step, self._shown, SORTS[self.app.settings.sort])
        self._at_once = at_once

    def _actions(self) -> strip.Actions:
        step, last, analysis = self.step, self.playback.last, self.analysis

        def back(steps: Iterable[int]) -> Action | None:
            earlier = [at for at in steps if at < step]
            return partial(self.go, max(earlier)) if earlier else None

        def on(steps: Iterable[int]) -> Action | None:
            later = [at for at in steps if at > step]
            return partial(self.go, min(later)) if later else None

        return {
            "first": back([0]),
            "previous": back(range(last)),
            "play": self._play_or_pause,
            "next": on(range(last + 1)),
            "last": on([last]),
            "previous-choice": back(analysis.choices),
            "next-choice": on(analysis.choices),
            "previous-mistake": back(analysis.mistakes),
            "next-mistake": on(analysis.mistakes),
            "hands": self._turn_hands,
            "try": self._try_again if step < last else None,
        }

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

    def _try_again(self) -> None:
        self.analysis.pause()
        self.playing = False
        match = self.playback.practice(self.step, self.seat)
        match.orders[self.seat] = self.tableau.cards(self.tableau.hands[self.seat])
        routes.practise(self.app, match)

    def _zones(self, window: Box) -> tuple[Zones, Box]:
        """A lower table, with the strip under it. The piles grow into the status line, which is not needed."""
        zones = zones_for(window.cut_bottom(strip.HEIGHT + GAP)[1], self.setup.rules, self.seat, side=True)
        middle = zones.middle._replace(h=zones.status.bottom - zones.middle.y)
        height = min(middle.h - 44, (zones.stock.x - zones.dead.x) * 1.3)
        dead, stock, centre = (
            pile._replace(y=middle.cy - 15, h=height) for pile in (zones.dead, zones.stock, zones.centre)
        )
        actions = Box.around((zones.actions.cx, middle.cy), zones.actions.w, min(middle.h - 8, 160))
        below = Box(zones.room.x, zones.room.bottom + GAP, zones.room.w, strip.HEIGHT)
        return replace(zones, middle=middle, dead=dead, stock=stock, centre=centre, actions=actions), below

    def _better_move(self) -> Move | None:
        judged = self.analysis.verdicts.get(self.step)
        return judged.better.move if judged and judged.better else None

    def _draw_table(self, ui: Canvas, zones: Zones, players: list[Player]) -> None:
        scene, better = self.scene, self._better_move()
        scene.draw_cloth(ui, players)
        for box in scene.layout.melds[self.seat]:
            ui.plate(box.inset(-5), theme.TRAY, theme.BRASS, line=1)
        if better and better.seat is not None:
            marks.light(ui, zones.of(better.seat), marks.HINTED, strong=False)
        elif better and better.kind == "pass" and self.playback.deals[self.step].position.phase is Phase.OFFER:
            marks.light(ui, zones.stock.box.inset(-6), marks.HINTED, strong=False)
        scene.draw_cards(ui, verdict.rings(better, self.tableau, self.seat) if better else {})
        scene.draw_enlarged(ui, players)
        scene.draw_flying(ui)
        if zones.crowded:  # pointing at a seat enlarges it
            for seat, box in zones.seats.items():
                ui.add(Control(("seat", seat), box))

    def _draw_sheets(self, ui: Canvas, zones: Zones, names: Names, actions: strip.Actions) -> None:
        assert zones.side
        widgets.paper(ui, zones.actions)
        count, story = zones.actions.inset(12, 6).cut_top(22)
        ui.text(_("Step {step} of {last}", step=self.step, last=self.playback.last), count, 15, theme.FADED_INK)
        ui.text(self.playback.story(self.step, self._shown, names), story, 18, theme.INK)

        widgets.paper(ui, zones.side)
        again, room = zones.side.inset(10, 8).cut_bottom(40, 6)
        if self.step in self.analysis.choices:
            verdict.draw_verdict(ui, room, self.analysis, self.step, self.playback.choice(self.step, names), names)
        else:
            verdict.draw_overview(ui, room, self.analysis, names, self.go)
        widgets.button(ui, "try", again, _("Try again from here"), actions["try"], "main", size=18)

        seat, hands, back = Box.around(zones.tools.centre, zones.tools.w, min(zones.tools.h, 140)).rows(3, 6)
        widgets.spinner(ui, "seat", seat, dict(enumerate(names.seats)), self.seat, self._choose_seat)
        label = _("Hide other hands") if self.open_hands else _("Show all hands")
        widgets.button(ui, "hands", hands, label, actions["hands"], "wood", size=17)
        widgets.button(ui, "back", back, _("Back"), self.back, "wood", size=17)
