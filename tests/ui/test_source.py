"""Habits of the source that no linter knows."""

import re
from pathlib import Path

import conquian_game.ui


def test_colours_are_written_only_in_the_theme():
    files = Path(conquian_game.ui.__file__).parent.rglob("*.py")
    with_colours = [path.name for path in files if re.search(r"#[0-9a-fA-F]{6}", path.read_text("utf-8"))]
    assert with_colours == ["theme.py"]
