"""`conquian backup FILE`: everything in the data folder, as one file."""

from argparse import Namespace

from conquian_game.cli import copies, output
from conquian_game.store.copies.packing import save_copy_as
from conquian_game.store.store import Store
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _


def main(argv: list[str]) -> int:
    parser = copies.parser_for("backup", "Save a copy of everyone and all that they have played.")
    return copies.run(parser.parse_args(argv), _save)


def _save(store: Store, args: Namespace) -> list[str]:
    if earlier := save_copy_as(store, args.file):
        text = _("The file of that name held something else, and is kept as {path}", path=path_text(earlier))
        output.tell(f"conquian: {text}\n")
    return []
