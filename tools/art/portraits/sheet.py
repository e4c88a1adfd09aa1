"""Contact sheets, drawn by the same rasteriser as the game."""

import io
from pathlib import Path

import pygame

from .face.moods import MOODS

WALL = "#d9a04c"


def render(text: str, height: int, mood: str = "calm") -> pygame.Surface:
    text = text.replace(f'id="mood-{mood}" display="none"', f'id="mood-{mood}"')
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (height, height))


def contact_sheet(portraits: list[pygame.Surface], columns: int) -> pygame.Surface:
    size = portraits[0].get_height()
    sheet = pygame.Surface((columns * size, -(-len(portraits) // columns) * size))
    sheet.fill(WALL)
    for i, portrait in enumerate(portraits):
        sheet.blit(portrait, (i % columns * size, i // columns * size))
    return sheet


def write_sheets(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    texts = list(files.values())
    sheets = {
        "all": contact_sheet([render(text, 240) for text in texts], 6),
        "48": contact_sheet([render(text, 48) for text in texts], 12),
        "moods-100": contact_sheet([render(text, 100, mood) for text in texts for mood in MOODS], 12),
    }
    for page, first in enumerate(range(0, len(texts), 6), 1):
        six = texts[first : first + 6]
        sheets[f"large-{page}"] = contact_sheet([render(text, 450) for text in six], 3)
        sheets[f"moods-{page}"] = contact_sheet([render(text, 240, mood) for text in six for mood in MOODS], 6)
    for name, sheet in sheets.items():
        pygame.image.save(sheet, folder / f"{name}.png")
