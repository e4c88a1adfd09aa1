"""Draws the room's ornaments in assets/room/. Run as `python -m tools.art.ornaments`."""

from tools.art.ornaments import icon, linework, picado, tiles


def drawings() -> dict[str, str]:
    """The SVG text of every ornament, by file name."""
    return {
        "tile-1.svg": tiles.blue_flower(),
        "tile-2.svg": tiles.marigold_star(),
        "picado-1.svg": picado.flower(),
        "picado-2.svg": picado.sun(),
        "picado-3.svg": picado.doves(),
        "picado-4.svg": picado.suits(),
        "icon.svg": icon.icon(),
        "flourish.svg": linework.flourish(),
    }
