"""settings.json. Each setting stands alone: a bad one spoils no other, and a save writes only those that changed."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from conquian_game.match import documents
from conquian_game.match.codec import decode, encode, field_types
from conquian_game.match.folder import Folder, Retry
from conquian_game.match.locks import take_turn
from conquian_game.match.migrations import newest
from conquian_game.match.problems import BadContent, Cause, Problem
from conquian_game.match.settings import CHOICES, Settings


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._usual_path = folder.home / "settings.json"
        self.path = self._usual_path
        self._known: dict[str, Any] = {}  # as this copy last read or wrote them

    def load(self) -> Settings:
        settings = Settings()
        if os.path.lexists(self.path):
            with take_turn(self._usual_path):
                settings = Settings(**self._read()[1])
        self._known = encode(settings)
        return settings

    def save(self, settings: Settings) -> None:
        fields = encode(settings)
        changed = {name: value for name, value in fields.items() if (name, value) not in self._known.items()}
        with take_turn(self._usual_path):
            stored = self._read()[0]
            if stored is not None and self._write(fields | stored | changed, partial(self.save, settings)):
                self._known = fields

    def _write(self, fields: dict[str, Any], retry: Retry) -> bool:
        return self._folder.write(self.path, documents.dump("settings", fields), retry)

    def _read(self) -> tuple[dict[str, Any] | None, dict[str, Any]]:
        """The file's sound fields, or None if it must not be overwritten; and the settings among them."""
        stored = self._folder.read(self.path, read_settings)
        if self.path == self._usual_path and self.path in self._folder.passed_over:
            self.path = self.path.with_stem(f"settings-{newest('settings')}")  # a newer version keeps its own
            return self._read()
        if stored is None:
            return None if os.path.lexists(self.path) else {}, {}
        values = {}
        bad = []
        for name, kind in field_types(Settings).items():
            if name in stored:
                try:
                    value = decode(kind, stored[name], name)
                    values[name] = _choice(name, value) if name in CHOICES else value
                except BadContent as fault:
                    if fault.cause is not Cause.NEWER:
                        bad.append(name)
                        del stored[name]
        if bad:
            if not self._folder.set_aside(Problem(Cause.BAD_SETTING, self.path, ", ".join(bad)), copy=True):
                return None, values
            self._write(stored, retry=lambda: None)  # the next save leaves them out too
        return stored, values


def _choice(name: str, value: object) -> object:
    for choice in CHOICES[name]:
        if str(choice).lower() == str(value).strip().lower():
            return choice
    raise BadContent(name)


def read_settings(path: Path) -> dict[str, Any]:
    return documents.read(path, "settings", dict)
