"""cleared.json: the deals that no longer count for a person. Their records stay, since others may have played too."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from conquian_game.match import documents
from conquian_game.match.codec import decode
from conquian_game.match.folder import Folder
from conquian_game.match.locks import take_turn


class Cleared:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.home / "cleared.json"

    @cached_property
    def deals(self) -> dict[str, set[str]]:
        """By person's name. Not a date, because a clock can be set back."""
        return self._folder.read(self._path, _read) or {}

    def add(self, name: str, ids: Iterable[str]) -> None:
        self.deals.setdefault(name, set()).update(ids)
        self._save()

    def _save(self) -> None:
        with take_turn(self._path):
            stored = self._folder.read(self._path, _read)
            if stored is None and os.path.lexists(self._path):
                return
            for name, ids in (stored or {}).items():  # another copy of the game may have added to it
                self.deals.setdefault(name, set()).update(ids)
            people = {name: sorted(ids) for name, ids in self.deals.items()}
            self._folder.write(self._path, documents.dump("cleared", {"people": people}), self._save)


def _read(path: Path) -> dict[str, set[str]]:
    people = documents.read(path, "cleared", lambda data: decode(dict[str, list[str]], data.get("people"), "people"))
    return {name: set(ids) for name, ids in people.items()}
