"""The application: a stack of screens, and the loop that feeds them input and time."""

import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from conquian_game.match.store import Store
from conquian_game.match.thinker import Thinker
from conquian_game.ui import routes
from conquian_game.ui.display import Display
from conquian_game.ui.inputs import Inputs, focus_of
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.sound import Speaker
from conquian_game.ui.screen import Screen
from conquian_game.words import i18n

FRAME = 1 / 60
DOZE = 1 / 25  # how often input is looked for once nothing has happened for a second


class App:
    def __init__(
        self,
        display: Display,
        store: Store,
        thinker: Thinker,
        clock: Callable[[], float] = time.perf_counter,
        seed: int | None = None,
        lang: str | None = None,
    ) -> None:
        self.display, self.store, self.thinker, self.seed = display, store, thinker, seed
        self.settings = store.load_settings()
        self.screens: list[Screen] = []
        self.inputs = Inputs()
        self.speaker = Speaker()
        self.running = True
        self._clock, self._then = clock, clock()
        self._lang = lang  # from the command line: it holds until a language is chosen in Settings
        self._stale = True
        self._apply_settings()
        pygame.key.set_repeat(400, 60)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.inputs.cancel()
        self.screens.append(screen)
        self._stale = True

    def pop(self) -> None:
        self.inputs.cancel()
        self.screens.pop().leave()
        if self.screens:
            self.screen.resurface()
        else:
            routes.title(self)
        self._stale = True

    def show(self, screen: Screen) -> None:
        """Close every screen, and open this one."""
        self.inputs.cancel()
        while self.screens:
            self.screens.pop().leave()
        self.push(screen)

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self._lang = None if "language" in settings else self._lang
        self._apply_settings()
        self.store.save_settings(self.settings)

    def sound(self, name: str) -> None:
        self.speaker.play(name, 0 if self.settings.muted else self.settings.volume / 10)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        active_at, faults = self._clock(), 0
        while self.running:
            start = self._clock()
            try:
                active_at, faults = start if self.frame() else active_at, 0
            except Exception:
                faults += 1
                if faults > 1:  # even the apology cannot be drawn
                    raise
                routes.apologise(self, traceback.format_exc())
            time.sleep(max(0, start + (FRAME if start - active_at < 1 else DOZE) - self._clock()))

    def close(self) -> None:
        try:
            while self.screens:
                self.screens.pop().leave()
        finally:
            self.thinker.close()
            self.store.close()
            self.display.close()

    def frame(self) -> bool:
        """Handle input, let time pass and draw. Returns whether anything happened."""
        now = self._clock()
        # After a sleep of the whole machine, play goes on from where it was.
        seconds, self._then = min(now - self._then, 0.25), now
        for event in pygame.event.get():
            self._handle(event, now)
        if self.store.problems:
            routes.report_problem(self)
        self._stale |= self.display.follow_size(now) | self.screen.update(seconds)
        if not (self._stale or self.display.canvas.sprites.unfinished):
            return False
        self._draw()
        self.display.present()
        return True

    def _draw(self) -> None:
        ui, inputs = self.display.canvas, self.inputs
        ui.hover, ui.pressed, ui.focus = inputs.hovered(ui.controls), inputs.pressed, self.screen.focus
        ui.begin(self.settings)
        first = max((at for at, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in self.screens[first:]:
            if screen is self.screen and screen.overlay:
                ui.veil()
            if screen is self.screen or not screen.overlay:
                screen.draw(ui)
        if inputs.by_keyboard and (focused := focus_of(self.screen, ui.controls)):
            ui.plate(focused.box.inset(-6), theme.CLEAR, theme.INK, radius=14, line=6)
            ui.plate(focused.box.inset(-4.5), theme.CLEAR, "#ffffff", radius=12.5, line=3)
        ui.end()
        # Drawing may itself have put something else under the pointer, or moved the focus.
        self._stale = inputs.hovered(ui.controls) != ui.hover or self.screen.focus != ui.focus

    def _handle(self, event: pygame.Event, now: float) -> None:
        inputs = self.inputs
        if self._stale and event.type in (
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.KEYDOWN,
            pygame.TEXTINPUT,
        ):
            self._draw()  # an earlier event of this frame may have changed which controls exist
        controls = self.display.canvas.controls
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            inputs.pointer = self.display.point(event.pos)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION if inputs.dragging and not event.buttons[0]:  # released where we could not see
                inputs.cancel()
            case pygame.MOUSEMOTION:
                inputs.move()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                inputs.press(self.screen, controls, now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                if not self.display.canvas.box.contains(inputs.pointer):
                    inputs.cancel()
                inputs.release(self.screen, controls)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                inputs.key_up(event)
            case pygame.TEXTINPUT if (focused := focus_of(self.screen, controls)) and focused.editor:
                focused.editor.insert(event.text)
            case pygame.WINDOWFOCUSLOST:
                inputs.lose_focus()
            case pygame.WINDOWLEAVE if not inputs.dragging:
                inputs.pointer = (-1, -1)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.display.invalidate()
        self._stale = True

    def _key(self, event: pygame.Event) -> None:
        key = self.inputs.read_key(event)
        if key.name == "f11" and not key.repeat:
            self.change(fullscreen=not self.settings.fullscreen)
        elif key.name == "f1" and not key.repeat:
            routes.keys(self)
        else:
            self.inputs.key(self.screen, self.display.canvas.controls, key)

    def _apply_settings(self) -> None:
        language = self._lang or self.settings.language
        if language == "system":
            spoken = (locale["language"].lower() for locale in pygame.system.get_pref_locales())
            language = next((code for code in spoken if code in i18n.LANGUAGES), "en")
        i18n.set_language(language)
        self.display.set_fullscreen(self.settings.fullscreen)
