"""Contact sheets on cream paper, drawn by the same rasteriser as the game."""

from pathlib import Path

import pygame

from tools.art.deck.palette import CREAM
from tools.art.props.sheet import contact_sheet, render

# Pixels to a unit: close up, and as large and as small as the game shows them.
SCALES = {"large": 2.25, "real": 1.3, "tiny": 0.45}


def write_sheets(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for view, scale in SCALES.items():
        pictures = [render(text, scale) for text in files.values()]
        pygame.image.save(contact_sheet(pictures, CREAM), folder / f"{view}.png")
