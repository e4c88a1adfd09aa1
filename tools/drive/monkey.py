"""Random input and resizes on the real application: python -m tools.drive.monkey [EVENTS] [SEED]"""

import argparse
import random
import tempfile
from collections import Counter
from datetime import date
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import pygame

from conquian_game.match.match import Seat
from conquian_game.phones import addresses
from conquian_game.progress import vuelta
from conquian_game.progress.puzzles import puzzles
from conquian_game.progress.road import PLACES, RIVALS
from conquian_game.rules.ruleset import GAMES
from conquian_game.settings import TEXT_SIZES
from conquian_game.store.copies import finding
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.packing import save_copy
from conquian_game.ui import routes
from conquian_game.ui.kit import desktop, sprites
from conquian_game.ui.kit.geometry import Point
from conquian_game.ui.menus.home.title import Title
from conquian_game.ui.menus.settings.letters import LetterBoard
from conquian_game.ui.menus.settings.shortcuts import NewKeyMenu, Shortcuts
from conquian_game.ui.table.screen import TableScreen
from tools.drive.deals import (
    finish_the_day,
    go_round,
    play_until,
    read_the_story,
    scored,
    seeded,
    setup_for,
    visit_to,
    win_on_tour,
)
from tools.drive.driver import Driver
from tools.drive.mouse_play import with_phones
from tools.drive.table_checks import check_covered, check_table
from tools.drive.virtual_pad import BUTTONS, TRIGGERS, VirtualPad

KEYS = [
    *"tdfupsrhbvlz1234",
    *("space", "return", "tab") * 5,
    "left",
    "right",
    "up",
    "down",
    "escape",
    "backspace",
    "f1",
    "f3",
]
MODIFIERS = (pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT)
SIZES = [(960, 600), (1000, 760), (1280, 600), (961, 601), (960, 1300)]
PAD_BUTTONS = [*BUTTONS, *TRIGGERS, "A", "A", "X"]
ON_TOUR = ("tour", "story", "sitting", "visit", "visited", "board", "vuelta")
PASTIMES = (*ON_TOUR, "daily", "puzzle", "record", "people", "copy", "family", "phones")
EVENTS_IN_A_SCENE = 400
EVENTS_AT_A_PASTIME = 40


class Monkey:
    def __init__(self, game: Driver, seed: int) -> None:
        self.game = game
        self.chance = random.Random(seed)
        self.seen: Counter[str] = Counter()
        self._stuck = 0
        self._copies: list[Path] = []
        self._pads: list[VirtualPad] = []
        game.app.seed = seed

    def run(self, events: int, pastime: str | None = None) -> None:
        repeatable = patch("random.SystemRandom", lambda: self.chance)
        quicker = patch.object(sprites, "draw_card", lru_cache(maxsize=8000)(sprites.draw_card))
        # It must not open windows on the real desktop, load a real copy that it finds there, or listen on a network.
        loopback = patch.multiple(addresses, own_hosts=lambda: ["127.0.0.1"], USUAL_PORT=0)
        with repeatable, quicker, loopback, patch.object(desktop, "open_folder"), patch.object(finding, "places", list):
            self._run(events, pastime)

    def _run(self, events: int, pastime: str | None) -> None:
        for count in range(events):
            if pastime and count % EVENTS_AT_A_PASTIME == 0:
                self.visit(pastime)
            elif count % EVENTS_IN_A_SCENE == 0:
                self._change_scene()
            self._act()
            if isinstance(self.game.app.screen, Shortcuts | NewKeyMenu | LetterBoard) and self.chance.random() < 0.3:
                self.game.key("escape")  # few of their many controls lead out
            self.game.frame(self.chance.choice((0, 0.02, 0.25, 0.25)))
            self.seen[type(self.game.app.screen).__name__] += 1
            self._check()

    def visit(self, pastime: str) -> None:
        """Opens one of `PASTIMES`, at some point that would take long to reach by chance."""
        app, chance = self.game.app, self.chance
        person = app.store.people.player().seat
        if pastime in ON_TOUR:
            self._travel(pastime, person)
        elif pastime == "daily":
            day = date(2026, 12, chance.randint(1, 25))
            if chance.random() < 0.5:
                finish_the_day(app.store, day, person)
            app.go(routes.Daily(day, play=chance.random() < 0.5))
        elif pastime == "puzzle":
            app.go(routes.Puzzles())
            app.go(routes.SolvePuzzle(chance.choice(list(puzzles()))))
        elif pastime == "people":
            app.store.people.seat([Seat(name) for name in chance.sample(("José", "Jose", "Memo", "Player"), 2)])
            app.go(routes.Page.TITLE)
            app.go(routes.WhoPlays())
            app.go(routes.ChangePerson(chance.choice(list(app.store.people.everyone()))))
        elif pastime == "family":
            app.store.people.seat([Seat(name) for name in chance.sample(("José", "Memo", "Inés", "Abuela", "Rosa"), 2)])
            app.go(routes.Page.TITLE)
            app.go(routes.Page.FAMILY)
        elif pastime == "phones":
            seats = chance.choice(("human human", "human human easy", "human human human"))
            match = play_until(seeded(setup_for(seats), chance.randrange(99)), chance.choice((0, 4, 7)))
            with_phones(self.game, match, chance.sample(match.setup.people, chance.randint(1, 2)))
        elif pastime == "copy":
            self._copies.append(finished(save_copy(app.store)))
            self.game.post(pygame.DROPFILE, file=str(chance.choice(self._copies)))
            self.game.wait_for(lambda: not app.screen.busy)
        else:
            app.go(routes.Page.STATISTICS)
        self.seen[pastime] += 1

    def _travel(self, pastime: str, person: Seat) -> None:
        app, chance = self.game.app, self.chance
        rivals = [rival for place in PLACES for rival in place.rivals]
        win_on_tour(app.store, person, rivals if pastime == "vuelta" else rivals[: chance.randint(0, len(rivals))])
        if pastime != "story":
            read_the_story(app.store, person)
        app.go(routes.Page.TOUR)
        picture = chance.choice(list(RIVALS))
        match = seeded(visit_to(picture, person), chance.randrange(99))
        if pastime == "story":
            pages = routes.Page.NOTE, routes.Page.ENDING, routes.Page.FULL_BOARD, routes.Postcard(chance.choice(PLACES))
            app.go(chance.choice(pages))
        elif pastime == "sitting":
            app.go(routes.SitDown(RIVALS[picture]))
        elif pastime == "visit":
            app.go(routes.Play(match))
        elif pastime == "visited":
            app.go(routes.Finale(scored(app.store, match, 30, 0, chance.choice((60, RIVALS[picture].target)))))
        elif pastime == "board":
            app.go(routes.Page.BOARD)
        elif pastime == "vuelta":
            go_round(app.store, person, chance.randrange(vuelta.NUMBERS), chance.randint(0, len(vuelta.STOPS)))
            app.go(routes.Page.VUELTA)

    def _change_scene(self) -> None:
        """Changes the settings and the table, since a monkey left alone seldom gets far into the larger games."""
        chance, name = self.chance, self.chance.choice(list(GAMES))
        self.game.app.change(
            text_size=chance.choice(("normal", *TEXT_SIZES)),
            large_print=chance.random() < 0.2,
            speech=chance.random() < 0.3,
            shortcuts=(),
        )
        self.game.ear.heard.clear()
        if chance.random() < 0.25:
            self.game.app.go(routes.Page.TITLE)
            return
        if chance.random() < 0.3:
            self.visit(chance.choice(PASTIMES))
            return
        players = chance.choice([*GAMES[name].players, *GAMES[name].players[:2]])
        seats = " ".join(chance.choices(("human", "human", "easy", "greedy", "random"), k=players))
        setup = setup_for(seats, name, chance.random() < 0.2, chance.choice((None, 1)), claims=chance.random() < 0.5)
        match = seeded(setup, chance.randrange(10**6))
        for _ in range(chance.randrange(25 * players)):
            if match.deal.to_move is not None:
                match.play(chance.choice(match.deal.legal_moves()))
        self.game.app.go(routes.Play(match, fresh=not match.moves))
        self.seen[name] += 1

    def _somewhere(self) -> Point:
        chance, ui = self.chance, self.game.ui
        box = chance.choice(ui.controls).seen if ui.controls and chance.random() < 0.9 else ui.box.inset(-30)
        return box.x + chance.random() * box.w, box.y + chance.random() * box.h

    def _act(self) -> None:
        game, chance = self.game, self.chance
        roll, point = chance.random(), self._somewhere()
        if chance.random() < 0.1:
            self._touch(point)
        elif chance.random() < 0.1:
            self._use_a_pad()
        elif roll < 0.4:
            for _ in range(chance.choice((1, 1, 1, 2))):
                game.press(point)
                game.release(point)
        elif roll < 0.6:
            game.press(point)
            game.point_at(point := self._somewhere(), held=True)
            if chance.random() < 0.85:  # or else it goes on holding, through whatever comes next
                game.release(point)
        elif roll < 0.66:
            game.point_at(point, held=chance.random() < 0.5)
        elif roll < 0.67:
            game.release(point)
        elif roll < 0.68:
            game.wheel(chance.choice((-1, 1)))
        elif roll < 0.7:
            game.key("v", "v")
        elif roll < 0.98:
            game.key(chance.choice(KEYS), mod=chance.choice((0,) * 8 + MODIFIERS))
        elif roll < 0.99:
            game.type(chance.choice(("ñ", "{0}", "7", "😀", " ")))
        elif roll < 0.997:
            game.post(pygame.WINDOWFOCUSLOST)
        else:
            game.resize(chance.choice(SIZES))
        if game.app.settings.fullscreen:
            game.app.change(fullscreen=False)

    def _touch(self, point: Point) -> None:
        game, chance = self.game, self.chance
        finger = chance.choice((1, 1, 1, 2))
        game.finger(pygame.FINGERDOWN, point, finger)
        if chance.random() < 0.4:
            game.finger(pygame.FINGERMOTION, point := self._somewhere(), finger)
        if chance.random() < 0.9:
            game.finger(pygame.FINGERUP, point, finger)

    def _use_a_pad(self) -> None:
        chance, app = self.chance, self.game.app
        if not self._pads or (len(self._pads) < 3 and chance.random() < 0.05):
            self._pads.append(VirtualPad(self.game))
            if isinstance(app.screen, TableScreen):
                app.pads.give(max(app.pads.connected), chance.choice(app.screen.description.players).name)
        elif chance.random() < 0.04:
            self._pads.pop(chance.randrange(len(self._pads))).unplug()
        elif chance.random() < 0.1:
            chance.choice(self._pads).set("LT", down=chance.random() < 0.5)
        else:
            chance.choice(self._pads).press(chance.choice(PAD_BUTTONS))

    def _check(self) -> None:
        game, screen = self.game, self.game.app.screen
        assert any(control.act for control in game.ui.controls), "nothing to press"
        assert not isinstance(screen, Title) or game.find("play")
        if not isinstance(screen, TableScreen):
            for table in game.app.screens:
                if isinstance(table, TableScreen):
                    check_covered(table.session.state)
            return
        description = screen.description
        check_table(screen.session.state, description)
        self._stuck = self._stuck + 1 if description.busy else 0
        assert self._stuck < 300, "the table never comes to rest"
        dragging = game.app.inputs.dragging
        assert dragging or not description.lifted, "cards have outlived their drag"
        assert description.lifted or not dragging or game.ui.large, "a drag has outlived its cards"  # or is a scroll


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int, nargs="?", default=200_000)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home))
        monkey = Monkey(game, asked.seed)
        try:
            monkey.run(asked.events)
        finally:
            print(dict(monkey.seen))
            game.close()
    print(f"{asked.events:,} events, no fault")


if __name__ == "__main__":
    main()
