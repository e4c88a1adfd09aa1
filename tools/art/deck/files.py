"""Every file of the deck, by its path under assets/cards."""

from pathlib import Path

from .backs import backs
from .card import RANKS, SUITS
from .french.faces import french_face
from .large.faces import large_french_face, large_spanish_face
from .spanish.faces import spanish_face

CARDS = Path(__file__).resolve().parents[3] / "assets" / "cards"
STYLES = {
    "spanish": spanish_face,
    "french": french_face,
    "large-spanish": large_spanish_face,
    "large-french": large_french_face,
}


def compose() -> dict[str, str]:
    files = {
        f"{style}/{rank}{suit}.svg": draw(rank, suit)
        for style, draw in STYLES.items()
        for suit in SUITS
        for rank in RANKS
    }
    return files | {f"backs/{name}.svg": text for name, text in backs().items()}


def write(files: dict[str, str], folder: Path) -> None:
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())  # Bytes, so that Windows keeps the line ends.
