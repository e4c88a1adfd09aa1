"""Contact sheets, drawn by the same rasteriser as the game."""

import io
from pathlib import Path

import pygame

GROUNDS = {"wall": "#d9974a", "cloth": "#1b6244"}
# Pixels to a unit: close up, on a usual screen, and as small as the counters get.
SCALES = {"large": 3, "real": 1.5, "tiny": 0.5}
WIDTH = 1900
GAP = 12


def render(text: str, scale: float) -> pygame.Surface:
    width, height = pygame.image.load(io.BytesIO(text.encode())).get_size()
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (round(width * scale), round(height * scale)))


def contact_sheet(pictures: list[pygame.Surface], ground: str) -> pygame.Surface:
    """Rows of pictures, the tallest first."""
    placed = []
    x = y = bottom = GAP
    for picture in sorted(pictures, key=pygame.Surface.get_height, reverse=True):
        if x + picture.get_width() > WIDTH:
            x, y = GAP, bottom
        placed.append((picture, (x, y)))
        x += picture.get_width() + GAP
        bottom = max(bottom, y + picture.get_height() + GAP)
    sheet = pygame.Surface((WIDTH, bottom))
    sheet.fill(ground)
    sheet.blits(placed)
    return sheet


def write_sheets(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for view, scale in SCALES.items():
        pictures = [render(text, scale) for text in files.values()]
        for name, ground in GROUNDS.items():
            pygame.image.save(contact_sheet(pictures, ground), folder / f"{name}-{view}.png")
