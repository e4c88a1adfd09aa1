"""Contact sheets, drawn by the same rasteriser as the game."""

import io
from pathlib import Path

import pygame

CLOTH = "#1d5c3c"
COLUMNS = 10
MELD = 0.44  # how much of a covered card's width shows

# Each view is its name, the cards' height, whether the large index shows, and the step between cards.
WHOLE = [("full", 310, False, 1.06), ("60", 60, False, 1.06)]
ORDINARY = [
    *WHOLE,
    ("fan", 200, False, 0.25),
    ("meld-60", 60, False, MELD),
    ("large-index", 200, True, 1.06),
    ("large-index-40", 40, True, 0.42),
    ("large-index-60", 60, True, MELD),
]
LARGE = [*WHOLE, *((f"meld-{height}", height, False, MELD) for height in (26, 32, 45, 120))]
VIEWS = {"spanish": ORDINARY, "french": ORDINARY, "large-spanish": LARGE, "large-french": LARGE, "backs": WHOLE}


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
    for group, views in VIEWS.items():
        texts = [text for name, text in files.items() if name.startswith(f"{group}/")]
        for view, height, large_index, showing in views:
            cards = [render(text, height, large_index) for text in texts]
            pygame.image.save(contact_sheet(cards, showing), folder / f"{group}-{view}.png")
