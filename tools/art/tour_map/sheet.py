"""The map as the game composes it, and the other pictures close up, drawn by the same rasteriser as the game."""

from pathlib import Path

import pygame

from tools.art.props.sheet import GROUNDS, contact_sheet, render

from .country.palette import PARCHMENT
from .layout import CENTRES, PLATE, VIGNETTE, plot

SCALE = 2


def composed(files: dict[str, str], open_places: int) -> pygame.Surface:
    """Blank plates stand in for the names, and the places not yet open are grey."""
    picture = render(files["map.svg"], SCALE)
    for i, name in enumerate(CENTRES):
        left, top, _, _ = plot(name)
        vignette = render(files[f"{name}.svg"], SCALE)
        picture.blit(vignette if i < open_places else pygame.transform.grayscale(vignette), (left * SCALE, top * SCALE))
        plate = [SCALE * length for length in (left, top + VIGNETTE[1], *PLATE)]
        pygame.draw.rect(picture, "#4a2c1a", plate, border_radius=8 * SCALE)
    return picture


def write_sheets(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    keepsakes = [render(files[f"{name}.svg"], scale) for name in ("abuela", "stamp") for scale in (4, 1.35, 0.6)]
    sheets = {
        "map-bare": render(files["map.svg"], SCALE),
        "map-start": composed(files, 1),
        "map-open": composed(files, len(CENTRES)),
        "places": contact_sheet([render(files[f"{name}.svg"], 3.6) for name in CENTRES], PARCHMENT),
        "trophy": contact_sheet([render(files["trophy.svg"], scale) for scale in (3, 1.35, 0.4)], GROUNDS["cloth"]),
        "keepsakes": contact_sheet(keepsakes, GROUNDS["cloth"]),
    }
    for name, sheet in sheets.items():
        pygame.image.save(sheet, folder / f"{name}.png")
