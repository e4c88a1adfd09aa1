"""`conquian backup FILE`: everything in the data folder, as one file."""

from pathlib import Path

from conquian_game.cli import copies, output
from conquian_game.store.copies.packing import save_copy_as
from conquian_game.store.store import Store
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _


def main(argv: list[str]) -> int:
    return copies.run("backup", "Save a copy of everyone and all that they have played.", argv, _save)


def _save(store: Store, path: Path) -> None:
    if earlier := save_copy_as(store, path):
        text = _("The file of that name held something else, and is kept as {path}", path=path_text(earlier))
        output.tell(f"conquian: {text}\n")
