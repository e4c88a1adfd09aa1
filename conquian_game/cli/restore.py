"""`conquian restore FILE`: add a copy to the data folder."""

from pathlib import Path

from conquian_game.cli import copies
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.loading import load_copy
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.store import Store


def main(argv: list[str]) -> int:
    return copies.run("restore", "Add a copy to what is here. Nothing is lost, and nothing counts twice.", argv, _load)


def _load(store: Store, path: Path) -> None:
    finished(load_copy(store, finished(unpack(path))))
