"""Passing flourishes: a word, a call, chips changing hands, papel picado. `along` goes from 0 to 1."""

import math
import random
from collections.abc import Sequence

from conquian_game.table.effects import Happening
from conquian_game.ui.geometry import Box, Point, ease
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.words.i18n import _

AT_REST = 0.5  # how far along a word is shown, with reduced motion

BUBBLE_HEIGHT = 28
WIDEST_BUBBLE = 200
BUBBLE_PADDING = 26
BUBBLE_OFFSET = (16, 40)  # from the seat's corner
BUBBLE_DROP = 8

CALL_SIZE = (230, 56)
CALL_DISTANCE = 22  # from the seat's edge
CALL_DROP = 26
CALL_JOLT = 7

CHIP = 38
MOST_CHIPS = 5
CHIP_DELAY = 0.08
CHIP_FLIGHT = 0.65
# Where the chips are shown, from a corner of the seat or of the bottom seat's plate.
SEAT_PURSE = (-36, 16)
OWN_PURSE = (-44, 52)
POOL = (24, -14)

GARLAND_DROP = 170
DIMMED_BY = 190  # out of 255
CONFETTI = 70
CONFETTI_WIDTH = 12
CONFETTI_SWAY = 24


def paint_flourish(ui: Canvas, zones: Zones, flourish: Flourish) -> None:
    cue = flourish.cue
    still = ui.settings.reduced_motion
    along = AT_REST if still else flourish.along
    match cue.happening:
        case Happening.COMPUTER_PASSED:
            _bubble(ui, zones.of(cue.seat), _("Pass"), along)
        case Happening.COMPUTER_ALLOWED:
            _bubble(ui, zones.of(cue.seat), _("Let it go"), along)
        case Happening.FORCED:
            _call(ui, zones, cue.seat, _("¡Forzada!"), along)
        case Happening.CORTE:
            _call(ui, zones, cue.seat, _("¡Corte!"), along)
        case Happening.LOSS:  # the winning melds are what the loser wants to see, so nothing is hung over them
            _call(ui, zones, cue.seat, "¡Conquián!", along)
        case Happening.WIN if not still:
            _fiesta(ui, zones, along)
        case Happening.PAID if not still:
            _chips(ui, zones, cue.gains, along)


def _bubble(ui: Canvas, seat: Box, word: str, along: float) -> None:
    width = ui.measure(word, Box(0, 0, WIDEST_BUBBLE, BUBBLE_HEIGHT), 17, "bold")[0] + BUBBLE_PADDING
    x = seat.x + BUBBLE_OFFSET[0] + width / 2
    y = seat.y + BUBBLE_OFFSET[1] + BUBBLE_DROP * ease(along * 5)
    box = Box.around((x, y), width, BUBBLE_HEIGHT)
    ui.plate(box, theme.CREAM, radius=BUBBLE_HEIGHT / 2, shadow=4)
    ui.text(word, box, 17, theme.INK, "bold")


def _call(ui: Canvas, zones: Zones, seat: int, word: str, along: float) -> None:
    panel = zones.of(seat)
    jolt = CALL_JOLT * math.sin(along * 70) * max(0, 1 - along * 4)
    still_to_drop = CALL_DROP * (1 - ease(along * 7))
    y = panel.bottom + CALL_DISTANCE if panel.cy < zones.middle.cy else panel.y - CALL_DISTANCE
    box = Box.around((panel.cx + jolt, y - still_to_drop), *CALL_SIZE).within(zones.room)
    ui.plate(box, theme.ROSA, theme.CREAM, radius=14, line=2.5, shadow=10)
    ui.text(word, box.inset(8, 2), 36, theme.WHITE, "display")


def _purse(zones: Zones, seat: int) -> Point:
    if seat == zones.viewer:
        return zones.corner.right + OWN_PURSE[0], zones.corner.y + OWN_PURSE[1]
    return zones.seats[seat].right + SEAT_PURSE[0], zones.seats[seat].y + SEAT_PURSE[1]


def _chips(ui: Canvas, zones: Zones, gains: Sequence[int], along: float) -> None:
    pool = zones.corner.x + POOL[0], zones.corner.bottom + POOL[1]
    payers = [(_purse(zones, seat), -gain) for seat, gain in enumerate(gains) if gain < 0]
    if sum(gains) > 0:
        payers.append((pool, sum(gains)))
    takers = [_purse(zones, seat) for seat, gain in enumerate(gains) if gain > 0] or [pool]
    for at, (purse, due) in enumerate(payers):
        for chip in range(min(MOST_CHIPS, due)):
            _chip(ui, purse, takers[at % len(takers)], (along - chip * CHIP_DELAY) / CHIP_FLIGHT)


def _chip(ui: Canvas, start: Point, end: Point, along: float) -> None:
    if 0 < along < 1:
        share = along * along * (3 - 2 * along)  # slow at both ends
        centre = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        ui.ornament("chip", Box.around(centre, CHIP, CHIP))


def _fiesta(ui: Canvas, zones: Zones, along: float) -> None:
    lowered = ease(min(along, 1 - along) * 6)
    ui.dim(zones.middle.y - 3, theme.grey(round(255 - DIMMED_BY * lowered)))  # lace over cards would be a muddle
    garland(ui, -GARLAND_DROP * (1 - lowered))
    chance = random.Random(1)  # the same pieces in every frame
    for at in range(CONFETTI):
        _confetto(ui, chance, theme.PICADO[at % len(theme.PICADO)], along)


def _confetto(ui: Canvas, chance: random.Random, colour: str, along: float) -> None:
    across = chance.random()
    delay = chance.uniform(0, 0.35)
    speed = chance.uniform(1.6, 2.6)
    spin = chance.uniform(0, 6)
    fallen = (along - delay) * speed
    if 0 < fallen < 1:
        centre = across * ui.box.w + CONFETTI_SWAY * math.sin(spin + fallen * 9), fallen * ui.box.h
        quarters = 1 + round(3 * abs(math.sin(spin + fallen * 16)))  # of its height, as it tumbles
        ui.plate(Box.around(centre, CONFETTI_WIDTH, CONFETTI_WIDTH * quarters / 4), colour, radius=1)
