"""The six expressions, as movements that any face can make. A pair is the side glanced away from, then the other."""

from dataclasses import dataclass

from ...deck.geometry import Point


@dataclass(frozen=True)
class Mood:
    upper_lid: float = 1  # 1 is at rest, 0 level with the corners of the eye.
    lower_lid: float = 1
    gaze: Point = (0, 0)
    brow_lift: tuple[float, float] = (0, 0)
    brow_worry: float = 0  # The inner ends rise; below 0 they knit.
    corners: tuple[float, float] = (0, 0)  # How far the corners of the mouth rise.
    stretch: float = 1
    shift: float = 0
    sag: float = 0  # How far the middle of the upper lip drops.
    gape: float = 0
    laughing: bool = False


MOODS = {
    "calm": Mood(lower_lid=0.85, brow_lift=(0.5, 0.5), brow_worry=0.5, corners=(3, 3), sag=1.8),
    "thinking": Mood(
        upper_lid=-0.12,
        lower_lid=1.5,
        gaze=(-0.6, 4.4),
        brow_lift=(-1.5, 0.5),
        brow_worry=0.6,
        corners=(1.8, 0.2),
        stretch=0.76,
        shift=-2.5,
    ),
    "pleased": Mood(
        upper_lid=0.98,
        lower_lid=0.05,
        gaze=(0, -0.4),
        brow_lift=(3, 3),
        brow_worry=1,
        corners=(6, 6),
        stretch=1.25,
        sag=-1.5,
        gape=13,
        laughing=True,
    ),
    "sly": Mood(
        upper_lid=0.52,
        lower_lid=0.7,
        gaze=(4.4, 0),
        brow_lift=(-2.5, 5),
        brow_worry=-1.8,
        corners=(0, 7),
        shift=2.5,
        sag=1.6,
    ),
    "surprised": Mood(
        upper_lid=1.3,
        lower_lid=1.3,
        gaze=(0, -0.3),
        brow_lift=(7, 7),
        brow_worry=1.5,
        corners=(-4, -4),
        stretch=0.52,
        sag=-3,
        gape=14,
    ),
    "sad": Mood(
        upper_lid=0.74,
        gaze=(-0.6, 0.6),
        brow_lift=(-0.5, -0.5),
        brow_worry=6.5,
        corners=(-2.6, 1.8),
        stretch=0.9,
        sag=-0.8,
    ),
}
