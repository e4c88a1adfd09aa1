"""The application: a stack of screens, and the loop that feeds them input and time."""

import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pygame

from conquian_game.match.store import Store
from conquian_game.match.thinker import Thinker
from conquian_game.ui import notices, opener, routes
from conquian_game.ui.carry_over import carry_lessons
from conquian_game.ui.display import Display
from conquian_game.ui.geometry import Point
from conquian_game.ui.inputs import NOWHERE, Inputs
from conquian_game.ui.keyboard import Keyboard
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Editor, with_id
from conquian_game.ui.kit.sound import Sound, Speaker
from conquian_game.ui.routes import Action, Destination, Go, Page
from conquian_game.ui.screen import Screen
from conquian_game.words import i18n

FRAME = 1 / 60
DOZES = {1.0: 1 / 25, 5.0: 1 / 8}  # by seconds in which nothing has happened: how often input is looked for
LONGEST_FRAME = 0.25  # after a sleep of the whole machine, play goes on from where it was
REPEAT_AFTER_MS = 400
REPEAT_EVERY_MS = 60
LOUDEST = 10
RETRY_EVERY = 3.0  # seconds between tries at what the disk has refused

_AIMED_AT_A_CONTROL = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
_WITH_A_POSITION = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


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
        self.display = display
        self.store = store
        self.thinker = thinker
        self.seed = seed
        self.settings = store.load_settings()
        self.screens: list[Screen] = []
        self.inputs = Inputs()
        self.speaker = Speaker()
        self.running = True
        self._keyboard = Keyboard()
        self._clock = clock
        self._last_frame = clock()
        self._lang = lang  # from the command line: it holds until a language is chosen in Settings
        self._stale = True
        self._retried_at = clock()
        self._language: str | None = None
        self._asking_to_quit: Screen | None = None
        self._to_tell: list[routes.Notice] = []
        self._apply_settings()
        carry_lessons(self)
        pygame.key.set_repeat(REPEAT_AFTER_MS, REPEAT_EVERY_MS)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def pointer(self) -> Point:
        return self.inputs.pointer

    @property
    def by_keyboard(self) -> bool:
        return self.inputs.by_keyboard

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        if "language" in settings:
            self._lang = None
        self._apply_settings()
        self.store.save_settings(self.settings)
        for screen in self.screens:
            screen.settings_changed()
        self._stale = True

    def sound(self, sound: Sound) -> None:
        self.speaker.play(sound, 0 if self.settings.muted else self.settings.volume / LOUDEST)

    def go(self, action: Action | None) -> None:
        route = action() if callable(action) else action
        match route:
            case None | Go.STAY:
                pass
            case Go.QUIT:
                self._quit()
            case Go.QUIT_ANYWAY:
                self.running = False
            case Go.BACK:
                self._close_top()
            case routes.Instead(following):
                self._close_top()
                self.go(following)
            case _:
                self._open(route)
        self._stale = True

    def run(self) -> None:
        active_at = self._clock()
        failed = False
        while self.running:
            start = self._clock()
            try:
                if self.frame():
                    active_at = start
                failed = False
            except Exception:
                if failed:  # even the apology cannot be drawn
                    raise
                failed = True
                self._apologise(traceback.format_exc())
            interval = max((doze for after, doze in DOZES.items() if start - active_at >= after), default=FRAME)
            time.sleep(max(0, start + interval - self._clock()))

    def close(self) -> None:
        try:
            self._close_all()
        finally:
            self.thinker.close()
            self.store.close()
            self.display.close()

    def frame(self) -> bool:
        """Handle input, let time pass and draw. Returns whether anything happened."""
        now = self._clock()
        seconds = min(now - self._last_frame, LONGEST_FRAME)
        self._last_frame = now
        for event in pygame.event.get():
            self._handle(event, now)
        if held := self.inputs.wait(self.screen, seconds):
            self.go(held)
        self._mind_files(now)
        self._stale |= self.display.follow_size(now)
        self._stale |= self.screen.update(seconds)
        if not (self._stale or self.display.canvas.sprites.unfinished):
            return False
        self._draw()
        self.display.present()
        return True

    def _mind_files(self, now: float) -> None:
        if now - self._retried_at >= RETRY_EVERY:
            self._retried_at = now
            self.store.retry()
            if self.screen is self._asking_to_quit and self.store.play_is_saved():
                self.go(routes.Instead(notices.saved_after_all()))
        if not self.screen.busy:
            self._to_tell += notices.about_files(self.store)
            while self._to_tell:
                self.go(self._to_tell.pop())

    def _quit(self) -> None:
        if self.store.play_is_saved():
            self.running = False
        elif self.screen is not self._asking_to_quit:
            self._open(notices.before_quitting_unsaved(self.store))
            self._asking_to_quit = self.screen

    def _open(self, destination: Destination) -> None:
        self.inputs.interrupt()
        if opener.closes_the_rest(destination):
            self._close_all()
        elif self.screens:
            self.screen.pause()
        self.screens.append(opener.open_screen(self, destination))

    def _close_top(self) -> None:
        self.inputs.cancel()
        self.screens.pop().leave()
        if self.screens:
            self.screen.resurface()
        else:
            self._open(Page.TITLE)

    def _close_all(self) -> None:
        while self.screens:
            self.screens.pop().leave()

    def _apologise(self, details: str) -> None:
        """After an unexpected error: keep the match, write the log, and say where it is."""
        with suppress(Exception):
            self.inputs.cancel()
        while self.screens:
            with suppress(Exception):  # one broken screen must not keep the table beneath it from saving
                self.screens.pop().leave()
        self.go(Page.TITLE)
        self.go(notices.apology(self.store, details))

    def _draw(self) -> None:
        ui = self.display.canvas
        top = self.screen
        ui.hover = self.inputs.hovered(ui.controls)
        ui.pressed = self.inputs.pressed
        ui.focus = top.focus
        beneath = next(screen for screen in reversed(self.screens) if not screen.overlay)
        ui.begin(beneath.looks)
        if top.overlay:
            _draw_screen(ui, beneath)
            ui.veil()
        _draw_screen(ui, top)
        if self.by_keyboard and (focused := with_id(ui.controls, top.focus)):
            widgets.focus_ring(ui, focused.box)
        ui.end()
        # The new arrangement may have put something else under the pointer, or moved the focus.
        self._stale = self.inputs.hovered(ui.controls) != ui.hover or top.focus != ui.focus

    def _handle(self, event: pygame.Event, now: float) -> None:
        inputs = self.inputs
        if self._stale and event.type in _AIMED_AT_A_CONTROL:
            self._draw()  # an earlier event of this frame may have changed which controls exist
        controls = self.display.canvas.controls
        if event.type in _WITH_A_POSITION:
            inputs.pointer = self.display.point(event.pos)
        match event.type:
            case pygame.QUIT:  # from the system, which does not wait for an answer
                self.go(Go.QUIT_ANYWAY)
            case pygame.WINDOWCLOSE:
                self.go(Go.QUIT)
            case pygame.MOUSEMOTION if inputs.dragging and not event.buttons[0]:  # released where we could not see
                inputs.cancel()
            case pygame.MOUSEMOTION:
                inputs.move()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                inputs.press(self.screen, controls, now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                if not self.display.canvas.box.contains(inputs.pointer):
                    inputs.cancel()
                self.go(inputs.release(self.screen, controls))
            case pygame.MOUSEWHEEL if event.y:
                self.screen.scroll(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                self._key(event, now)
            case pygame.KEYUP:
                self.go(inputs.release_key(self._keyboard.release(event)))
            case pygame.TEXTINPUT if editor := self._editor():
                editor.insert(event.text)
            case pygame.WINDOWFOCUSLOST:
                inputs.interrupt()
                self._keyboard.release_all()
                self.screen.lose_focus()
            case pygame.WINDOWLEAVE if not inputs.dragging:
                inputs.pointer = NOWHERE
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.display.invalidate()
        self._stale = True

    def _editor(self) -> Editor | None:
        focused = with_id(self.display.canvas.controls, self.screen.focus)
        return focused.editor if focused else None

    def _key(self, event: pygame.Event, now: float) -> None:
        key = self._keyboard.press(event, typing=self._editor() is not None)
        if key is None:
            return
        match key.combination:
            case "ctrl+q":
                self.go(Go.QUIT)
            case "f11" if not key.repeat:
                self.change(fullscreen=not self.settings.fullscreen)
            case "f1" if not key.repeat:
                self.go(self.screen.keys_page())
            case _:
                self.go(self.inputs.key(self.screen, self.display.canvas.controls, key, now))
                if self.screen.needs_focus():
                    self.inputs.show_focus()

    def _apply_settings(self) -> None:
        language = self._lang or self.settings.language
        if language == "system":
            language = i18n.system_language(_desktop_languages)
        if language != self._language:
            self._language = language
            if fault := i18n.set_language(language):
                self._to_tell.append(notices.about_a_translation(fault))
        self.display.set_fullscreen(self.settings.fullscreen)


def _draw_screen(ui: Canvas, screen: Screen) -> None:
    ui.fit(screen.least_size(ui.pixels))
    screen.arrange(ui)
    if not screen.overlay:
        screen.draw_backdrop(ui)
    screen.draw(ui)


def _desktop_languages() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
