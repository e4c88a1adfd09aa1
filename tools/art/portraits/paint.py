"""Ways of laying colour that the deck has no need of."""

from ..deck.palette import INK
from ..deck.svg import flat
from .curves import tapered

SHADOW = "#3a1430"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, SHADOW, share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6e6", share)


def sheer(art: str, opacity: float) -> str:
    """Set on each shape, since pygame mangles the opacity of a group."""
    return art.replace("/>", f' opacity="{opacity:g}"/>')


def shadow(path: str, opacity: float = 0.2) -> str:
    return sheer(flat(path, SHADOW), opacity)


def brush(path: str, width: float, colour: str = INK) -> str:
    return flat(tapered(path, width), colour)
