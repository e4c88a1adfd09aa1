"""A shower of confetti over the whole window."""

import math
import random

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box

CONFETTI = 48
CONFETTI_WIDTH = 11
CONFETTI_SWAY = 24


def confetti(ui: Canvas, along: float) -> None:
    """Draws one frame of confetti. `along` runs from 0, before the first piece, to 1, when the last has fallen."""
    chance = random.Random(1)  # the same pieces in every frame
    for at in range(CONFETTI if along < 1 else 0):
        _confetto(ui, chance, theme.PICADO[at % len(theme.PICADO)], along)


def _confetto(ui: Canvas, chance: random.Random, colour: str, along: float) -> None:
    across = chance.random()
    delay = chance.uniform(0, 0.35)
    speed = chance.uniform(1.6, 2.6)
    spin = chance.uniform(0, 6)
    fallen = (along - delay) * speed
    if 0 < fallen < 1:
        centre = across * ui.box.w + CONFETTI_SWAY * math.sin(spin + fallen * 9), fallen * ui.box.h
        quarters = 1 + round(3 * abs(math.sin(spin + fallen * 16)))  # quarters of full height, as it tumbles
        ui.plate(Box.around(centre, CONFETTI_WIDTH, CONFETTI_WIDTH * quarters / 4), colour, radius=1)
