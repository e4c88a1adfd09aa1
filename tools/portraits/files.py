"""Every portrait, by its file name under assets/portraits."""

from pathlib import Path

from ..deck.svg import shape
from .face.model import Eyes, Face
from .portrait import bust

PORTRAITS = Path(__file__).resolve().parents[2] / "assets" / "portraits"
CAST = ["memo", "chela", "lalo", "beto", "lupe", "chuy", "meche", "nacho", "tona", "pancho", "pilar", "cuca"]
NAMES = [*CAST, *(f"guest-{i}" for i in range(1, 9)), "sol", "luna", "estrella", "nopal"]


def compose() -> dict[str, str]:
    files = {}
    for i, name in enumerate(NAMES):
        skin = ("#c98a58", "#e6ad7a", "#a86a40", "#7d4a2e", "#f0c6a0")[i % 5]
        body = shape("M-20 150L-20 190L20 190L20 150Z", skin)
        body += shape("M-100 240Q-98 190 -22 178Q0 200 22 178Q98 190 100 240", f"#{i * 10:02x}60{240 - i * 10:02x}")
        hair = shape("M-48 100C-70 10 70 10 48 100Q40 64 0 58Q-40 64 -48 100Z", "#2c2228")
        face = Face(skin, eyes=Eyes(lashes=i % 2 == 0, shut_to_laugh=i % 3 == 0), age=20 + i * 12 % 70)
        files[f"{name}.svg"] = bust(face, body, hair)
    return files
