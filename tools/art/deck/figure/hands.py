"""Hands, a little larger than life so that they read on a small card."""

from ..palette import SKIN
from ..svg import line, shape


def fist(skin: str = SKIN) -> str:
    """Closed round an upright shaft at x = 0, with the wrist to the left at (-11, 4)."""
    back = "M-13 0L-8 -3Q-6 -8 -1 -8L3 -6L3 8Q-4 9.5 -8 7.5L-12 8Z"
    fingers = (
        "M-0.5 -5.5L5 -6C8 -6 8 -2.5 6 -2.3C9 -2 8.5 1.3 6 1.3C8.5 2 8 4.8 5.5 4.8"
        "C7 5.5 6.5 8.2 4 8.2L0 8.2Q-2 6.5 -0.5 4.8Q-3 3 -1 1.3Q-3 -0.5 -1 -2.2Z"
    )
    return (
        shape(back, skin, 1)
        + shape(fingers, skin, 1)
        + line("M0 -2.2L6 -2.3M-1 1.3L6 1.3M-0.5 4.8L5.5 4.8", 0.7)
        + shape("M-8 -3Q-6 -9 -1 -8.5L3 -7.5C5.5 -6 3.5 -3.5 1.5 -4L-2.5 -4.3Q-3 -2 -5 -1", skin, 1)
    )


def palm(skin: str = SKIN) -> str:
    """Cupped under a round thing whose lowest point is the origin, with the wrist at (-4, 12)."""
    outline = (
        "M-9 13C-9 8 -13 4 -14 -2L-15 -7C-14.5 -10 -11.5 -9.5 -10.8 -7Q-9.5 -1.5 -5.5 0Q1 1.5 6 -1.5"
        "L12.5 -7C15 -8.5 16.5 -6 15.2 -4.5C18 -5 18.5 -2.5 17 -1C18.5 -0.5 18 1.5 16.5 2.5"
        "Q10 8.5 3 10L1 15Z"
    )
    return shape(outline, skin, 1) + line("M15.2 -4.5Q11 0.5 6 2.5M17 -1Q12.5 3.5 7 5.5M-5.5 0Q-3 3 -4 6", 0.7)


def resting(skin: str = SKIN) -> str:
    """Laid flat with the fingers to the right, and the wrist at the origin."""
    outline = (
        "M-1 -4L3 -4.5Q6 -8 11 -8.5C13.5 -8 12.5 -6 9 -4.7L17 -4C19.5 -3.5 19 -1.5 17.5 -1.3"
        "C21 -1 20.5 1.5 18 1.6C20 2.5 19 4.3 16.5 4.2C17.5 5.5 16.5 6.8 14 6.6Q6 7 3 4.5L-1 4Z"
    )
    return shape(outline, skin, 1) + line("M17.5 -1.3L11 -1.5M18 1.6L11 1.4M16.5 4.2L10.5 4", 0.65)
