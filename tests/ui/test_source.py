"""Habits of the source that no linter knows."""

import ast
import re
from collections import Counter
from pathlib import Path

import conquian_game.ui

UI = Path(conquian_game.ui.__file__).parent


def test_colours_are_written_only_in_the_theme():
    with_colours = [path.name for path in UI.rglob("*.py") if re.search(r"#[0-9a-fA-F]{6}", path.read_text("utf-8"))]
    assert with_colours == ["theme.py"]


def test_no_public_type_is_named_twice():
    names = Counter()
    for path in UI.parent.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                names[node.name] += 1
            elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                names[node.target.id] += 1
    assert "Seat" in names and not [name for name, count in names.items() if count > 1 and not name.startswith("_")]
