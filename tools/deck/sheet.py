"""Contact sheets, drawn by the same rasteriser as the game."""

import io
from pathlib import Path

import pygame

CLOTH = "#1d5c3c"
COLUMNS = 10


def render(text: str, height: int, large_index: bool = False) -> pygame.Surface:
    if large_index:
        text = text.replace('id="large-index" display="none"', 'id="large-index"')
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (height, height))


def contact_sheet(cards: list[pygame.Surface], showing: float = 1.06) -> pygame.Surface:
    """Rows of cards. `showing` is the step between them in card widths: under 1 they overlap as in a fan."""
    width, height = cards[0].get_size()
    margin, step = height // 20 + 2, round(width * showing)
    columns, rows = min(len(cards), COLUMNS), -(-len(cards) // COLUMNS)
    sheet = pygame.Surface((2 * margin + (columns - 1) * step + width, margin + rows * (height + margin)))
    sheet.fill(CLOTH)
    for i, card in enumerate(cards):
        sheet.blit(card, (margin + i % COLUMNS * step, margin + i // COLUMNS * (height + margin)))
    return sheet


def write_sheets(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for group in ("spanish", "french", "backs"):
        texts = [text for name, text in files.items() if name.startswith(group)]
        views = [("full", 310, False, 1.06), ("60", 60, False, 1.06)]
        if group != "backs":
            views += [("fan", 200, False, 0.25), ("large-index", 200, True, 1.06), ("large-index-40", 40, True, 0.42)]
        for view, height, large_index, showing in views:
            cards = [render(text, height, large_index) for text in texts]
            pygame.image.save(contact_sheet(cards, showing), folder / f"{group}-{view}.png")
