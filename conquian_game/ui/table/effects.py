"""Sounds and passing flourishes: a call, a slap, chips changing hands, papel picado."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from conquian_game.match.match import Match
from conquian_game.ui.geometry import Box, Point, ease
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.garland import COLOURS, garland
from conquian_game.ui.table.director import Cue
from conquian_game.ui.table.zones import Zones
from conquian_game.words.i18n import _

_SOUNDS = {
    "shuffle": "shuffle",
    "dealt": "deal",
    "chose": "deal",
    "crossed": "lay",
    "turned": "flip",
    "died": "deal",
    "placed": "lay",
    "took": "lay",
    "corte": "lay",
    "discarded": "discard",
    "forced": "force",
    "refused": "refused",
    "decide": "turn",
    "tablas": "tablas",
}


@dataclass
class _Effect:
    draw: Callable[[Canvas, Zones, float], None]  # given how far along it is, from 0 to 1
    lasts: float
    moves: bool = False  # is left out with reduced motion
    spoken: bool = False
    age: float = 0


class Effects:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._running: list[_Effect] = []

    @property
    def active(self) -> bool:
        return bool(self._running)

    def start(self, cues: Sequence[Cue], match: Match) -> None:
        sounds = []
        for kind, seat in cues:
            sounds.append(_SOUNDS.get(kind))
            if kind in ("turned", "discarded"):  # what was said of the last card must not seem to be of this one
                self._running = [effect for effect in self._running if not effect.spoken]
            if kind in ("passed", "allowed") and match.setup.seats[seat].level:
                self._running.append(
                    _Effect(partial(_bubble, _("Pass") if kind == "passed" else _("Let it go"), seat), 0.9, spoken=True)
                )
            elif kind in ("forced", "corte"):
                self._running.append(
                    _Effect(partial(_call, _("¡Forzada!") if kind == "forced" else _("¡Corte!"), seat), 1.3)
                )
            elif kind == "won":
                people = match.setup.people
                happy = not people or any(match.rules.same_side(seat, person) for person in people)
                sounds.append("win" if happy else "loss")
                # A computer's winning melds are what the loser wants to see, so nothing is hung over them.
                self._running.append(
                    _Effect(_fiesta, 3.4, moves=True) if happy else _Effect(partial(_call, "¡Conquián!", seat), 1.0)
                )
            if kind in ("won", "tablas"):
                before, after = match.ledger_after(match.ordinal).chips, match.ledger.chips
                if before != after:
                    sounds.append("chips")
                    gains = [new - old for old, new in zip(before, after, strict=True)]
                    self._running.append(_Effect(partial(_chips, gains), 1.5, moves=True))
        for name in dict.fromkeys(filter(None, sounds)):
            self._sound(name)

    def advance(self, seconds: float) -> None:
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.lasts]

    def clear(self) -> None:
        self._running = []

    def draw(self, ui: Canvas, zones: Zones) -> None:
        for effect in self._running:
            if not ui.settings.reduced_motion:
                effect.draw(ui, zones, effect.age / effect.lasts)
            elif not effect.moves:
                effect.draw(ui, zones, 0.5)


def _bubble(word: str, seat: int, ui: Canvas, zones: Zones, along: float) -> None:
    panel, width = zones.of(seat), ui.measure(word, Box(0, 0, 200, 28), 17, "bold")[0] + 26
    box = Box.around((panel.x + 16 + width / 2, panel.y + 40 + 8 * ease(along * 5)), width, 28)
    ui.plate(box, theme.CREAM, radius=14, shadow=4)
    ui.text(word, box, 17, theme.INK, "bold")


def _call(word: str, seat: int, ui: Canvas, zones: Zones, along: float) -> None:
    panel = zones.of(seat)
    jolt = 7 * math.sin(along * 70) * max(0, 1 - along * 4)
    y = panel.bottom + 22 if panel.cy < zones.middle.cy else panel.y - 22
    box = Box.around((panel.cx + jolt, y - 26 * (1 - ease(along * 7))), 230, 56).within(zones.room)
    ui.plate(box, theme.ROSA, theme.CREAM, radius=14, line=2.5, shadow=10)
    ui.text(word, box.inset(8, 2), 36, "#ffffff", "display")


def _purse(zones: Zones, seat: int | None) -> Point:
    """Where a seat's chips are shown; the pool's are under the bottom seat's."""
    if seat is None:
        return zones.plate.x + 24, zones.plate.bottom - 14
    return (
        (zones.seats[seat].right - 36, zones.seats[seat].y + 16)
        if seat in zones.seats
        else (zones.plate.right - 44, zones.plate.y + 52)
    )


def _chips(gains: list[int], ui: Canvas, zones: Zones, along: float) -> None:
    payers: list[int | None] = [seat for seat, gain in enumerate(gains) if gain < 0]
    takers: list[int | None] = [seat for seat, gain in enumerate(gains) if gain > 0]
    for at, payer in enumerate([*payers, None] if sum(gains) > 0 else payers):
        (x, y), (to_x, to_y) = _purse(zones, payer), _purse(zones, takers[at % len(takers)] if takers else None)
        for chip in range(min(5, sum(gains) if payer is None else -gains[payer])):
            if 0 < (share := (along - chip * 0.08) / 0.65) < 1:
                share = share * share * (3 - 2 * share)
                ui.ornament("chip", Box.around((x + (to_x - x) * share, y + (to_y - y) * share), 38, 38))


def _fiesta(ui: Canvas, zones: Zones, along: float) -> None:
    lowered = ease(min(along, 1 - along) * 6)
    ui.dim(zones.middle.y - 3, "#" + f"{round(255 - 190 * lowered):02x}" * 3)  # lace over cards would be a muddle
    garland(ui, -170 * (1 - lowered))
    chance = random.Random(1)
    for at in range(70):
        x, start, speed, spin = chance.random(), chance.random() * 0.35, 1.6 + chance.random(), chance.random() * 6
        if 0 < (fall := (along - start) * speed) < 1:
            centre = x * ui.box.w + 24 * math.sin(spin + fall * 9), fall * ui.box.h
            ui.plate(
                Box.around(centre, 12, 3 + 3 * round(3 * abs(math.sin(spin + fall * 16)))), COLOURS[at % 6], radius=1
            )
