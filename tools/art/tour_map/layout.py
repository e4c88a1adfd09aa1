"""Where the game draws on the map."""

MAP = (800, 660)
VIGNETTE = (170, 120)
PLATE = (170, 32)

# The middle of each vignette. Its name plate hangs directly under it.
CENTRES = {
    "patio": (125, 525),
    "mercado": (385, 535),
    "estacion": (650, 480),
    "puerto": (660, 200),
    "mesas": (150, 115),
    "feria": (365, 290),
}


def plot(name: str) -> tuple[int, int, int, int]:
    """The left, top, width and height of a place's vignette and name plate together."""
    x, y = CENTRES[name]
    width, height = VIGNETTE
    return x - width // 2, y - height // 2, width, height + PLATE[1]
