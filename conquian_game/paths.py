"""Where the art, the sounds and the puzzles are: inside the installed package, or beside it in a checkout."""

import sys
from pathlib import Path

FROZEN: bool = getattr(sys, "frozen", False)  # a download, with a Python of its own inside

_PACKAGE = Path(__file__).resolve().parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
