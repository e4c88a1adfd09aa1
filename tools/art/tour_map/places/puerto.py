"""The port: a palapa on the sand, a lighthouse and a fishing boat."""

from tools.art.deck.geometry import scattered, symmetric
from tools.art.deck.palette import (
    BLUE,
    BLUE_DARK,
    BROWN,
    BROWN_LIGHT,
    CREAM,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    GREEN_LIGHT,
    ORANGE,
    RED,
    ROSA,
    SLATE,
    STEEL_DARK,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import disc, flat, line, place, shaded, shape
from tools.art.portraits.curves import stripes
from tools.art.props.palette import LAMP, STRAW_DARK, STRAW_LIGHT
from tools.art.props.shapes import box
from tools.art.props.svg import faint, shade
from tools.art.tour_map.palm import palm

from .parts import doorway, ground, vignette

THATCH = "#e5b658"


def _lighthouse() -> str:
    """Stands on the origin."""
    tower = "M-7 -56L7 -56L12 0L-12 0Z"
    return (
        shaded(tower, WHITE, flat(stripes(tower, -12, 22, 11, 4), RED), shade("M3 -56L7 -56L12 0L5.5 0Z"))
        + shape(doorway(0, -11, 0, 3.2) + doorway(0, -32, -26, 1.8) + doorway(0, -49, -43, 1.8), BLUE_DARK, 0.6)
        + shape(box(-5.5, -70, 5.5, -58), LAMP)
        + disc(0, -65, 2.8, WHITE, 0)
        + line("M-10 -58L-10 -62.5L10 -62.5L10 -58M-5 -62.5L-5 -58M0 -62.5L0 -58M5 -62.5L5 -58", 0.7)
        + shape("M-11 -58.5L11 -58.5L8 -54.5L-8 -54.5Z", SLATE)
        + disc(0, -79, 1.6, GOLD, 0.7)
        + shape("M-8 -70C-6 -80 6 -80 8 -70Z", RED)
    )


def _thatch(top: float, half_top: float, eaves: float, half: float) -> str:
    """One course of palm leaves, ragged along its eaves."""
    edge = straws = ""
    for i in range(13):
        across = 1 - i / 6
        y = eaves + 3 * (1 - across**2)
        edge += f"L{half * across:.1f} {y + i % 2 * 2.6:.1f}"
        if i % 2:
            straws += f"M{half * across:.1f} {y:.1f}L{(half + half_top) / 2 * across:.1f} {(top + y) / 2:.1f}"
    return shaded(f"M{-half_top} {top}L{half_top} {top}{edge}Z", THATCH, line(straws, 0.7, BROWN), width=0.8)


def _palapa() -> str:
    """Stands on the origin, with a hammock between its posts."""
    return (
        shape(box(-22, -32, -19, 0) + box(19, -32, 22, 0) + box(-1, -32, 1, -5), BROWN, 0.8)
        + shape("M-19 -20Q0 -8 19 -20C10 0 -10 0 -19 -20Z", ROSA, 0.8)
        + line("M-14 -15.4Q0 -6.4 14 -15.4", 1.2, GOLD)
        + line("M-11 -11Q0 -3.6 11 -11", 1, CREAM)
        + _thatch(-42, 17, -28, 31)
        + _thatch(-50, 8, -39, 22)
        + _thatch(-59, 1, -48, 12)
        + shape(symmetric("M0 -62L3 -64L1.6 -58L0 -58"), STRAW_DARK, 0.7)
    )


def _boat() -> str:
    """The origin is on the water line."""
    sail = "M2 -52Q20 -36 22 -15L2 -13Z"
    hull = "M-25 -13Q0 -6 26 -11Q24 -2 19 1L-15 1Q-22 -4 -25 -13Z"
    return (
        shape(box(-0.2, -58, 1.4, -8), BROWN, 0.6)
        + shape("M1.4 -58L11 -55.5L1.4 -53Z", ROSA, 0.6)
        + shaded(sail, WHITE, flat(stripes(sail, -6, 13, 5.5), ORANGE))
        + shape("M-1.5 -48Q-16 -34 -21 -15Q-10 -18 -1.5 -14Z", CREAM)
        + shaded(hull, GOLD, flat("M-20 -3.6Q0 0 22.6 -3L19 1L-15 1Z", RED), line("M-23 -11Q0 -4.6 24.6 -9.2", 2, BLUE))
        + line("M-21 2Q-16 -1 -11 2Q-6 -1 0 2Q5 -1 11 2Q16 -1 22 2", 1.5, WHITE)
    )


def puerto() -> str:
    shore = "M85 84C96 92 70 96 82 103Q90 109 76 113.9"
    sand = flat(shore + "C36 113.4 4 109.6 4 101C4 90 40 84 85 84Z", STRAW_LIGHT)
    ripples = line(scattered("M0 0Q2.5 -2 5 0Q7.5 -2 10 0", [(92, 109), (150, 100), (90, 99)]), 0.9, CREAM)
    rocks = shape("M76 94L78 85L85 80L106 80L113 86L116 94Q96 99 76 94Z", STEEL_DARK)
    rocks += shade("M106 80L113 86L116 94L102 96.4L106 88ZM85 88L92 96.4L82 95.4Z", 0.3)
    light = faint(flat("M96 18L136 6Q140 17 136 28ZM96 18L62 8Q59 17 62 26Z", GOLD_LIGHT), 0.9)
    light += line("M108 14.5L135 6.3M108 21L135 27.7M85 14.8L63 8.3M85 20.6L63 25.8", 0.8, GOLD_DARK)
    gulls = line(scattered("M-5 0Q-2 -3 0 1Q2 -3 5 0", [(152, 34), (158, 46)]), 1.1)
    art = (
        ground(TEAL, BLUE_DARK, sand, line(shore, 2, WHITE), ripples)
        + place(palm(GREEN, GREEN_LIGHT, BROWN_LIGHT), 26, 99, 1.3)
        + rocks
        + place(_lighthouse(), 96, 85)
        + place(_palapa(), 48, 106, 0.98)
        + place(_boat(), 134, 104)
    )
    return vignette(art, behind=light + gulls)
