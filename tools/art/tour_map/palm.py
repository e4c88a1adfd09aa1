"""The coconut palm, which grows both on the map and in the vignettes."""

from tools.art.deck.geometry import paired
from tools.art.deck.svg import dots, line, place, shape
from tools.art.props.shapes import put

FROND = "M0 0C4 -9 17 -10 24 1L19 -1.5L18.5 1.5L14.5 -2L13 1.5L10 -1.8L8 1.5L5.5 -1Z"


def palm(dark: str, light: str, wood: str) -> str:
    """Stands on the origin, 62 high, and leans to the right."""
    crown = (
        shape(paired(put(FROND, 0, 0, 0.85, 42) + put(FROND, 0, 0, 0.9, -28)), dark, 0.8)
        + dots([(-2.2, 3.4), (2.2, 3.8)], 2.3, wood, 0.8)
        + shape(put(FROND, 0, 0, 0.72, -68) + paired(put(FROND, 0, 0, 1, 8)), light, 0.8)
    )
    return (
        shape("M-3 0Q-2 -26 6.5 -45L9.5 -44Q2.5 -24 3 0Z", wood, 0.9)
        + line("M-2.5 -7L1 -6.5M-1.8 -14L1.5 -13M-0.5 -21L2.5 -20M1 -28L4 -27M3 -35L5.5 -34", 0.6)
        + place(crown, 8, -45, turn=8)
    )
