"""The backs."""

from .card import document
from .geometry import scalloped
from .palette import BLUE_DARK, CREAM, RED, ROSA
from .svg import panel, place, shape


def backs() -> dict[str, str]:
    rosette = place(shape(scalloped(8, 40, 25), CREAM), 100, 155)
    return {
        n: document(panel(9, 7, c) + rosette) for n, c in (("talavera", BLUE_DARK), ("sarape", RED), ("rosa", ROSA))
    }
